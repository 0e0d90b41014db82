"""A game as text: a header, and a line for each turn. docs/writing.md describes it."""
