"""Who lied: the counts, the awards and the story of a game, with their sentences."""
