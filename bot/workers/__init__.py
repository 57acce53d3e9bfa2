"""What the bot does by itself: posting, keeping time, playing NPCs, and tending the database."""
