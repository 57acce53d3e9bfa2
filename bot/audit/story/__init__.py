"""A duel as a story: what its channel has read, less all that is about the game and not in it."""
