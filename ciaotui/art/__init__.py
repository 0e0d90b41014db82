"""What is drawn by hand, as functions from values to lines."""
