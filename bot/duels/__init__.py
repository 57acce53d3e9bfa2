"""The use cases of a duel, from the challenge to the last ruling."""
