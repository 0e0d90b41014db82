"""The screens, and line mode. They get a `Place` at a table, or a game with nothing to hide."""
