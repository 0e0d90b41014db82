"""What a room has for guests: their codes, its addresses, and the list that outlasts a crash."""
