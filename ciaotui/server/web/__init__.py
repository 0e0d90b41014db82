"""Seats on phones: a server in this process sends each page what its place may see."""
