"""Dice expressions, for rolls that belong to no duel."""
