"""The one place that reads the time."""

import discord

HOUR = 3600


def now() -> float:
    """Seconds since 1970. It goes through discord.py, whose clock a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()
