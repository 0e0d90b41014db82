"""The replay screen and its tabs."""
