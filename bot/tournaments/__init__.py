"""Tournaments and the ladder: use cases that open duels and follow their results."""
