"""The server and the people of the released databases."""

from bot.model.caller import Caller

GUILD = 900_000_000_000_000_000
FATO = 99


def caller(user, channel, random, roles=()):
    nonce = str(random.getrandbits(60))
    return Caller(GUILD, channel, user, f"user{user}", "it", "it", nonce, frozenset(roles), manages_server=True)


def kinds_of(decisions):
    """What is being asked, and the moves that answer it."""
    return {key for each in decisions for key in (each.prompt.key, *(move.key for move in each.moves))}
