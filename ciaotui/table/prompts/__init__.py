"""What each person is asked: a snapshot goes in, and a prompt comes out. Start at `current`."""
