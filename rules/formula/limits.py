"""How much dice and numbers may be, wherever people write them."""

MAX_DEPTH = 10
MAX_DICE = 100
MAX_EXTRA_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
