"""Works out from a journal which sealed choices its channel was never told of."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from bot.journal.entries import Record
from rules.core.events import REVEALED


class Held(Struct):
    """The parts of a saved state that tell whether it holds a secret."""

    sealed: list[str] = []
    strike: dict[str, object] | None = None


def secrets_held(records: Sequence[Record]) -> list[Held]:
    return [msgspec.json.decode(each.state, type=Held) for each in records]


def never_revealed(records: Sequence[Record]) -> set[int]:
    """The sealed answers that the channel has not been told of."""
    return untold_answers(records, secrets_held(records))[0]


def untold_answers(records: Sequence[Record], states: Sequence[Held]) -> tuple[set[int], list[set[int]]]:
    """The sealed answers that were never revealed, and for each entry those that its state was keeping.

    One that an undo withdraws stays untold, unless the entry that repeats it is revealed.
    """
    untold: set[int] = set()
    kept: dict[int, str | None] = {}
    holding = []
    for record, state in zip(records, states, strict=True):
        entry = record.entry
        if "answer" in entry.seals:
            untold.add(entry.number)
            kept[entry.number] = entry.fighter
        revealed = {each.phrase.args["who"] for each in record.events if each.phrase.key == REVEALED}
        for number, fighter in list(kept.items()):
            if number in entry.withdraws:
                del kept[number]
            elif fighter in revealed or fighter not in state.sealed:
                del kept[number]
                untold -= set(_versions(records, number))
        holding.append(set(kept))
    return untold, holding


def _versions(records: Sequence[Record], number: int | None) -> Iterator[int]:
    while number:
        yield number
        number = records[number - 1].entry.repeats
