"""The notation of dice and formulas, which `/roll` and rulebook files share."""
