"""Lines of text, for screen readers and dumb terminals."""
