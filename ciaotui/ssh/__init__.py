"""Seats over SSH: a server in this process gives each guest a screen of their own."""
