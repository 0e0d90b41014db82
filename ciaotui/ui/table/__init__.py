"""The page on which a game is played, and the prompts that it goes through."""
