"""Equilibrium play and win chances: solved for two players, estimated for more."""
