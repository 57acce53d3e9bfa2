"""A duel's hash-chained journal and its provable dice. Nothing here needs Discord or a database."""
