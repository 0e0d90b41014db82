"""Opens a room to guests, over SSH and on the phones' page."""
