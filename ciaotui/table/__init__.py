"""Games in real time: the room, its table, and each screen's connection to them."""
