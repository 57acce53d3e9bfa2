"""The one filter that decides what of a journal a person may see. Every view and export goes through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.audit import rolls
from bot.journal.entries import Record
from bot.journal.secrecy import Held, secrets_held, untold_answers
from bot.model.duel import Duel


@dataclass(frozen=True)
class Visibility:
    #: The entries that may be read. In a running duel they stop short of dice that nobody has been shown.
    records: Sequence[Record]
    #: Each entry and role that must stay shut.
    withheld: frozenset[tuple[int, str]]
    #: The fighters whose sheets are masked.
    masked: frozenset[str]

    def text(self, record: Record, role: str) -> str | None:
        return None if (record.entry.number, role) in self.withheld else record.text(role)


def fights_in(duel: Duel, user: int) -> bool:
    return bool(duel.seats_of(user)) or any(each.seat.user == user for each in duel.requests)


def visibility_of(duel: Duel, records: Sequence[Record], user: int) -> Visibility:
    """Staff see everything that is no longer a secret of play. Whoever fights sees only what players do."""
    as_player = fights_in(duel, user)
    states = secrets_held(records)
    closed = max((each.entry.number for each in records if each.entry.kind == "closed"), default=0)
    untold, holding = untold_answers(records, states)
    live = {number for number in untold if number > closed} | {each.entry for each in duel.withheld}
    unsettled = max(closed + 1, _unsettled_from(duel, states))
    withheld = {(number, "answer") for number in live}
    for record, state, held in zip(records, states, holding, strict=True):
        entry = record.entry
        if (entry.corrects or entry.number) in (untold | live if as_player else live):
            withheld.add((entry.number, "prose"))
        if held & live or (entry.number >= unsettled and (state.sealed or state.strike)):
            withheld.add((entry.number, "state"))
        if as_player:
            withheld |= {(entry.number, role) for role, seal in entry.seals.items() if seal.privacy == "hidden"}
    stop = next(_with_unshown_dice(records[unsettled - 1 :]), len(records) + 1)
    stop = min(stop, duel.curtain.since) if duel.curtain else stop
    masked = frozenset(seat.id for seat in duel.seats.values() if seat.hidden and as_player)
    return Visibility(records[: stop - 1], frozenset(withheld), masked)


def _unsettled_from(duel: Duel, states: Sequence[Held]) -> int:
    """The entry since which something has been sealed, held, or waiting to be resolved again."""
    first = min(duel.to_repeat, default=len(states) + 1)
    while first > 1 and (states[first - 2].sealed or states[first - 2].strike):
        first -= 1
    return first


def _with_unshown_dice(records: Sequence[Record]) -> Iterator[int]:
    """An entry's dice are in its hashed bytes, so they cannot be withheld without it."""
    for place, record in enumerate(records):
        unshown = list(record.entry.dice)
        for later in records[place:] if unshown else ():
            for rolled in (rolled for event in later.events for rolled in event.rolls):
                shown = next(rolls.drawn(rolls.throw_of(rolled), unshown), [])
                unshown = [die for die in unshown if die not in shown]
        if unshown:
            yield record.entry.number
