"""The tutorial, puzzles and simulation."""
