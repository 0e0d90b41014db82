"""One game in real time, and the seam that every screen meets it through."""
