"""Finding, reading, exporting and verifying duels, and erasing what is personal."""
