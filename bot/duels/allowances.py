"""Refuses a change that goes beyond what its caller may do, whichever use case made it."""

from collections import Counter

from bot import servers
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model import limits
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.snapshot import LoadedDuel
from bot.now import HOUR, now
from bot.store import duels
from bot.store.database import Db

#: The entries that a player can add at will.
_ASIDES = ("prose", "correction", "standing_defence", "moved", "paused")


async def check(tx: Transaction) -> None:
    """Counts only what the transaction added, so that nothing already over a limit blocks a move."""
    if tx.by is None:
        return
    if tx.before.started and any(each.text("prose") or each.text("reason") for each in tx.records):
        servers.must_be_able_to_write(tx.by, tx.duel.channel)
    _count_asides(tx)
    user, old, new = tx.by.user, tx.before.duel, tx.duel
    if _requests(new, user) > max(_requests(old, user), limits.JOIN_REQUESTS):
        refuse("too-many-requests", most=limits.JOIN_REQUESTS)
    if _sealed_texts(new, user) > max(_sealed_texts(old, user), limits.SEALED_TEXTS):
        refuse("too-many-sealed-texts", most=limits.SEALED_TEXTS)
    for fighter in _modifiers(tx) - _modifiers(tx.before) if user == new.fato and not _undoes(tx) else ():
        if _modifiers(tx)[fighter] > limits.MODIFIERS:
            refuse("too-many-modifiers", who=fighter, most=limits.MODIFIERS)
    if new.sparring and not old.sparring:
        await _must_have_room_for_a_bout(tx.db, tx.by)
    elif new.awaits and not old.seats:
        await _must_have_room_for_a_challenge(tx.db, tx.by)


async def must_have_room_for_a_fight(db: Db, caller: Caller, *, staged: bool) -> None:
    if await duels.count_made_by(db, caller.guild, caller.user, now() - 24 * HOUR) >= limits.FIGHTS_A_DAY:
        refuse("too-many-fights-today", most=limits.FIGHTS_A_DAY)
    theirs = [each for each in await _open_for(db, caller) if each.status == "staging"] if staged else []
    if len(theirs := [each for each in theirs if each.fato == caller.user]) >= limits.STAGED:
        refuse("too-many-staged", most=limits.STAGED, text=_numbers(theirs))


async def _must_have_room_for_a_bout(db: Db, caller: Caller) -> None:
    if len(bouts := [each for each in await _made_by(db, caller) if each.sparring]) >= limits.BOUTS:
        refuse("too-many-bouts", most=limits.BOUTS, text=_numbers(bouts))


async def _must_have_room_for_a_challenge(db: Db, caller: Caller) -> None:
    unanswered = [each for each in await _made_by(db, caller) if each.status in ("unready", "challenge")]
    if len(unanswered) >= limits.CHALLENGES:
        refuse("too-many-challenges", most=limits.CHALLENGES, text=_numbers(unanswered))


async def _open_for(db: Db, caller: Caller) -> list[Duel]:
    return [each.duel for each in await duels.open_for(db, caller.guild, caller.user)]


async def _made_by(db: Db, caller: Caller) -> list[Duel]:
    return [each.duel for each in await duels.open_made_by(db, caller.guild, caller.user)]


def _numbers(found: list[Duel]) -> str:
    return ", ".join(map(str, sorted(each.number for each in found)))


def _count_asides(tx: Transaction) -> None:
    if added := sum(each.entry.kind in _ASIDES for each in tx.records):
        person = tx.duel.person(tx.caller.user)
        person.asides += added
        if person.asides > limits.ASIDES:
            refuse("too-many-asides", most=limits.ASIDES)


def _requests(duel: Duel, user: int) -> int:
    return sum(each.seat.user == user for each in duel.requests)


def _sealed_texts(duel: Duel, user: int) -> int:
    return sum(each.user == user and bool(each.text) and not each.withdrawn for each in duel.withheld)


def _modifiers(loaded: LoadedDuel) -> Counter[str]:
    return Counter(each.fighter for each in loaded.state.modifiers) if loaded.started else Counter()


def _undoes(tx: Transaction) -> bool:
    return any(each.entry.kind == "undo" or each.entry.repeats for each in tx.records)
