"""Checks and carries out the commands that screens send."""
