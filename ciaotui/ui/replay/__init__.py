"""The replay page and its tabs."""
