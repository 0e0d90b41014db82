"""What can be worked out about recorded games, as plain data."""
