"""Picks from a journal what belongs in its story, in the order that it happened."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.audit.visibility import Visibility
from bot.journal.entries import STEPS, Record, withdrawn
from bot.journal.secrecy import never_revealed
from rules.core import rulings
from rules.core.events import REVEALED, Event

#: Events that keep the books, and tell nothing of the fight.
_BOOKKEEPING = (REVEALED, "ruled-modifier", "ruled-lift", "stake-", "affliction-modifier")


class Post(NamedTuple):
    """Someone's prose as last corrected. With no fighter, it is the Fato's."""

    fighter: str | None
    text: str


def of(visibility: Visibility) -> Iterator[Post | Event]:
    """A step that was undone and resolved again is told once, with the prose that it first had."""
    records = visibility.records
    gone, unread = withdrawn(list(records)), never_revealed(records)
    corrected = {each.entry.corrects: each for each in records if visibility.text(each, "prose")}
    following = _following(records, gone)

    def posts(record: Record) -> Iterator[Post]:
        number = record.entry.number
        if number not in unread and (text := visibility.text(corrected.get(number, record), "prose")):
            yield Post(None if record.entry.kind == "narration" else record.fighter, text)

    for record in records:
        if record.entry.kind in (*STEPS, "opened") and record.entry.number not in gone:
            yield from posts(_first_telling(records, record))
            yield from (each for each in record.events if not each.phrase.key.startswith(_BOOKKEEPING))
        for each in following.get(record.entry.number, ()):
            yield from posts(each)


def _first_telling(records: Sequence[Record], record: Record) -> Record:
    while record.entry.repeats:
        record = records[record.entry.repeats - 1]
    return record


def _following(records: Sequence[Record], gone: set[int]) -> dict[int, list[Record]]:
    """The prose that came with no move, by the entry that it follows: the step before it, wherever that now stands."""
    standing = {
        _first_telling(records, each).entry.number: each.entry.number
        for each in records
        if each.entry.kind in STEPS and each.entry.number not in gone
    }
    following: dict[int, list[Record]] = {}
    last = records[0] if records else None
    for record in records:
        entry = record.entry
        if entry.kind in (*STEPS, "undo") and not isinstance(record.ruling, rulings.Chair):
            last = record
        elif last and entry.kind in ("prose", "narration"):
            outcome = _narrated(records, record)
            if outcome is None or _first_telling(records, outcome).entry.number in standing:
                place = standing.get(_first_telling(records, last).entry.number, entry.number)
                following.setdefault(place, []).append(record)
    return following


def _narrated(records: Sequence[Record], record: Record) -> Record | None:
    """The outcome that a Fato published or overruled in the same breath as a narration, which falls with it."""
    entry = record.entry
    beside = records[entry.number - 2 : entry.number + 1] if entry.kind == "narration" else ()
    ruled = (each for each in beside if each.entry.repeats or isinstance(each.ruling, rulings.Publish))
    return next((each for each in ruled if each.entry.at == entry.at and each.strikes), None)
