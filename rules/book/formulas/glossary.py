"""Everything that a file gives a name to, for its formulas to look up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.book.pools import Pool
from rules.book.reading.parts import Part, Source
from rules.core.fields import Field

NONE = "none"

Home = Literal["sheet", "option", "term"]


class Slot(NamedTuple):
    """A value that a person sets: on a sheet, on a move, or in a duel's terms. A choice or a list has rows."""

    field: Field
    home: Home
    part: Part
    rows: dict[str, Part] = {}
    #: For an option: the list whose rows it picks from.
    picks_from: str = ""

    @property
    def key(self) -> str:
        return self.field.key


class Bearer(NamedTuple):
    """Who has a trait: whoever holds a slot's row, or has a condition, or with neither, everyone."""

    part: Part
    slot: Slot | None = None
    is_condition: bool = False


@dataclass
class Glossary:
    slots: dict[str, Slot] = field(default_factory=dict)
    derived: dict[str, Part] = field(default_factory=dict)
    pools: dict[str, Pool] = field(default_factory=dict)
    pool_parts: dict[str, Part] = field(default_factory=dict)
    conditions: dict[str, Part] = field(default_factory=dict)
    tables: dict[str, Part] = field(default_factory=dict)
    moves: dict[str, Part] = field(default_factory=dict)
    defences: dict[str, Part] = field(default_factory=dict)
    bearers: list[Bearer] = field(default_factory=list)
    #: By the score or roll that they modify.
    modifiers: dict[str, list[tuple[Bearer, Source]]] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return any(key in names for names in (self.slots, self.derived, self.pools, self.conditions))

    def __iter__(self) -> Iterator[str]:
        for names in (self.slots, self.derived, self.pools, self.conditions):
            yield from names

    def holding(self, row: str) -> list[Slot]:
        """The slots of a sheet that may hold this row."""
        return [slot for slot in self.slots.values() if slot.home == "sheet" and row in slot.rows]
