"""The log: reading it, writing it, and the folder where games are kept."""
