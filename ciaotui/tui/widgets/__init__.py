"""The parts that screens are composed from."""
