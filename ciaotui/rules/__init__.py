"""The game itself: pure functions on immutable values. No files, clock or dice."""
