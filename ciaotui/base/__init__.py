"""What any part may use: text, language, files, the cache and errors. None of it knows the game."""
