"""Players of moves and simulations, built on the rules service for every rule set alike."""
