"""One live game: its dice, its bots and its save, and the ways to begin one."""
