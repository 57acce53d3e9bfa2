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
    #: The fields of rows and moves that some formula reads.
    read: set[tuple[str, Source]] = field(default_factory=set)

    def __contains__(self, key: str) -> bool:
        return any(key in names for names in (self.slots, self.derived, self.pools, self.conditions))

    def __iter__(self) -> Iterator[str]:
        for names in (self.slots, self.derived, self.pools, self.conditions):
            yield from names

    def unread(self) -> Iterator[tuple[int, str]]:
        """The line and the full name of each field that no formula reads, and that so changes nothing."""
        groups = {slot.key: list(slot.rows.values()) for slot in self.slots.values()}
        groups |= {"move": list(self.moves.values()), "defence_used": list(self.defences.values())}
        told = set(self.read)
        for key, rows in groups.items():
            columns: dict[str, list[tuple[str, Source]]] = {}
            for column, source in (each for row in rows for each in _fields_of(row)):
                columns.setdefault(column, []).append((column, source))
            for column, cells in columns.items():
                if told.isdisjoint(cells):
                    told.update(cells)
                    yield cells[0][1].line, key if column == "value" else f"{key}.{column}"

    def holding(self, row: str) -> list[Slot]:
        """The slots of a sheet that may hold this row."""
        return [slot for slot in self.slots.values() if slot.home == "sheet" and row in slot.rows]


def _fields_of(row: Part) -> Iterator[tuple[str, Source]]:
    if "value" in row:
        yield "value", row.get("value")
    yield from (row.rest or row.sources("fields")).items()
