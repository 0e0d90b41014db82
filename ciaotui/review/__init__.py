"""What can be said about recorded games, as plain data and sentences. Nothing here draws."""
