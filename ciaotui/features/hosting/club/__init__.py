"""A club: many tables behind one pair of ports, for members who come and go."""
