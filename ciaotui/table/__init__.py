"""Runs one live game: the same code for one keyboard, line mode and SSH."""
