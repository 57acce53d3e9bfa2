"""Which duel a person means."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.ids import DuelId, DuelNumber
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Found

#: Loads a duel, or makes a new one, inside the transaction that will use it.
Finder = Callable[[Db], Awaitable[Found]]


def by_id(duel: DuelId) -> Finder:
    return partial(duels.by_id, duel=duel)


def here(caller: Caller, number: DuelNumber | None = None) -> Finder:
    """The duel with this number on the caller's server, or else their channel's current or last one."""
    return partial(_here, caller, number)


def here_or_proposed(caller: Caller, number: DuelNumber | None) -> Finder:
    """The same, but in a channel with no fight under way its latest challenge comes first."""

    async def find(db: Db) -> Found:
        free = number is None and await duels.holding(db, caller.channel) is None
        pending = await duels.in_channel(db, caller.channel, "challenge", most=1) if free else []
        return pending[0] if pending else await _here(caller, number, db)

    return find


async def _here(caller: Caller, number: DuelNumber | None, db: Db) -> Found:
    if number:
        return await duels.numbered(db, caller.guild, number)
    found = await duels.current_or_last(db, caller.channel)
    if found is None and await duels.in_channel(db, caller.channel, "challenge", most=1):
        refuse("challenge-not-accepted")
    return found or refuse("no-duel-here")
