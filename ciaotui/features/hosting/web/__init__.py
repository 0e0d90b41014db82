"""Seats on phones: a server in this process sends each page what its connection may see."""
