"""The interpreter: one turn structure and one exchange, which every rulebook file fills in."""
