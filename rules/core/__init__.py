"""What every rule set shares: the contract, the engine that drives it, and the data it speaks in."""
