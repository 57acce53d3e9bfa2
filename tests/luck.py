"""Fixes everything that the bot leaves to chance in play, so that a test goes the same way every time."""

from itertools import count
from random import Random
from types import SimpleNamespace


def fix_luck(patch, seed=0):
    """SimCord's interaction ids repeat from run to run, so with these secrets the dice do too."""
    secrets, chance = count(1 + seed * 10**6), Random(seed)
    patch.setattr("bot.journal.dice.token_hex", lambda size: f"{next(secrets):0{2 * size}x}")
    for module in ("bot.workers.autopilot", "bot.demo.playing", "bot.demo.tournament"):
        patch.setattr(f"{module}.Random", lambda: Random(chance.random()))
    patch.setattr("bot.cogs.roll.secrets", SimpleNamespace(choice=chance.choice))
