"""Tables by range or by name, and the gaps in them."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from rules.book.formulas import nodes
from rules.book.formulas.glossary import NONE
from rules.book.formulas.names import NONES, Frame
from rules.book.formulas.nodes import NOTHING, Node, Which
from rules.book.reading.parts import Part, Source
from rules.book.reading.vocabulary import meanings, slug, suggestion
from rules.core.errors import Ambiguous, Illegal, Malformed
from rules.core.phrases import say
from rules.core.reading import Problems, at_line, line_of, shown
from rules.formula import tree
from rules.formula.parsing import normal

if TYPE_CHECKING:
    from rules.book.formulas.compiler import Compiler

Cell = Source | Part

_N = r"([+-]?\d{1,9})"
_BETWEEN = re.compile(rf"(?:da |from )?{_N}(?: ?(?:\.\.+|-|a|to) ?{_N})?")
_FROM = re.compile(rf"(?:>= ?|da |from ){_N}|{_N} ?(?:\+|\.\.+|o piu'?|or more|in su)|(?:> ?|oltre |over ){_N}")
_UP_TO = re.compile(rf"(?:<= ?|\.\.+|fino a |up to ){_N}|{_N} (?:o meno|or less)|(?:< ?|sotto |under ){_N}")


class Band(NamedTuple):
    low: float
    high: float
    key: str


def _band(key: str) -> Band | None:
    text = normal(key)
    if found := _BETWEEN.fullmatch(text):
        low, high = sorted((int(found[1]), int(found[2] or found[1])))
        return Band(low, high, key)
    if found := _FROM.fullmatch(text):
        return Band(int(found[found.lastindex or 0]) + bool(found[3]), math.inf, key)
    if found := _UP_TO.fullmatch(text):
        return Band(-math.inf, int(found[found.lastindex or 0]) - bool(found[3]), key)
    return None


def _split(table: Part) -> tuple[dict[str, Cell], Cell | None]:
    """Its rows, and the one for everything else."""
    rows = {key: cell for key, cell in table.rest.items() if slug(key) not in meanings("otherwise")}
    return rows, next((cell for key, cell in table.rest.items() if key not in rows), None)


def _bands(table: Part) -> list[Band]:
    """Lowest first, or none if it goes by name."""
    bands = [band for band in map(_band, _split(table)[0]) if band]
    return sorted(bands, key=lambda band: band[:2])


def _span(low: float, high: float) -> str:
    return str(int(low)) if low == high else f"{int(low)}-{int(high)}"


def check(table: Part, name: str, problems: Problems) -> None:
    """What is wrong with a table whatever it is used for."""
    (rows, otherwise), bands = _split(table), _bands(table)
    if not table.rest:
        problems += at_line(table.line, [say("book-empty", text=name)])
    seen: dict[str, str] = {}
    for key in table.rest:
        if bands and key in rows and _band(key) is None:
            problems += at_line(line_of(key), [say("book-bad-range", text=shown(key))])
        elif not bands and seen.setdefault(slug(key), key) != key:
            problems += at_line(line_of(key), [say("book-repeated", text=shown(key), at=str(line_of(seen[slug(key)])))])
    for one, other in pairwise(bands):
        if other.low <= one.high:
            problem = say("book-table-overlap", name=name, text=shown(one.key), near=shown(other.key))
            problems += at_line(line_of(other.key), [problem])
        elif other.low > one.high + 1 and otherwise is None:
            problems += at_line(
                line_of(other.key), [say("book-table-gap", name=name, text=_span(one.high + 1, other.low - 1))]
            )
    for cell in table.rest.values():
        if isinstance(cell, Part):
            check(cell, name, problems)


def cells_of(table: Part) -> list[Source]:
    return [each for cell in table.rest.values() for each in (cells_of(cell) if isinstance(cell, Part) else [cell])]


def look_up(compiler: Compiler, table: Part, arguments: Sequence[tree.Tree], frame: Frame, role: int) -> Node:
    found = _Lookup(compiler, table.key, frame, role).node(table, arguments)
    return nodes.Named(found, compiler.labels.of_part(table))


class _Lookup:
    def __init__(self, compiler: Compiler, name: str, frame: Frame, role: int) -> None:
        self.compiler = compiler
        self.name = name
        self.frame = frame
        self.role = role

    def node(self, cell: Cell, arguments: Sequence[tree.Tree], *, outermost: bool = True) -> Node:
        self.compiler.count()
        if isinstance(cell, Source):
            return self.compiler.named(self.name, cell, self.frame, self.role)
        depth = _depth(cell)
        if not arguments or (outermost and len(arguments) != depth):
            raise Malformed(say("book-arguments", text=self.name, count=depth, more=0))
        (rows, otherwise), bands = _split(cell), _bands(cell)
        made = {key: self.node(each, arguments[1:], outermost=False) for key, each in rows.items()}
        rest = None if otherwise is None else self.node(otherwise, arguments[1:], outermost=False)
        which = self.compiler.names.which(arguments[0], self.frame)
        if bands and not (which and all(slug(key) in which.words for key in rows)):
            return self._by_range(arguments[0], bands, made, rest)
        if which is None:
            raise Malformed(say("book-table-goes-by-name", text=self.name))
        return self._by_name(which, made, rest)

    def _by_range(self, argument: tree.Tree, bands: list[Band], made: dict[str, Node], rest: Node | None) -> Node:
        """With no row for everything else, a number beyond either end takes the nearest row."""
        if rest is None:
            self._must_cover(argument, bands[0].low, bands[-1].high)
        tops: list[float] = []
        cells: list[Node] = []
        for band in bands:
            if rest is not None and band.low > (tops[-1] + 1 if tops else -math.inf):
                tops.append(band.low - 1)
                cells.append(rest)
            tops.append(band.high)
            cells.append(made[band.key])
        cells.append(cells[-1] if rest is None else rest)
        return nodes.ByRange(self.compiler.number(argument, self.frame), tops, cells)

    def _must_cover(self, argument: tree.Tree, low: float, high: float) -> None:
        if not isinstance(argument, tree.Name) or argument.parts[-1] in self.compiler.glossary.pools:
            return
        slot = self.compiler.glossary.slots.get(".".join(self.compiler.names.split(argument, self.frame)[2]))
        if slot and slot.field.kind == "number" and (slot.field.low < low or slot.field.high // 1 > high):
            gap = (slot.field.low, low - 1) if slot.field.low < low else (high + 1, slot.field.high)
            raise Illegal(say("book-table-too-short", name=self.name, near=slot.key, text=_span(*gap)))

    def _by_name(self, which: Which, made: dict[str, Node], rest: Node | None) -> Node:
        cells = {NONE if slug(key) in NONES else slug(key): node for key, node in made.items()}
        missing = [word for word in which.words if word not in (*cells, NONE, *meanings("plain"))]
        if missing and rest is None:
            strays = [key for key in cells if key not in which.words]
            if near := suggestion(missing[0], strays):
                raise Ambiguous(say("book-table-misspelt", name=self.name, text=missing[0], near=near))
            raise Illegal(say("book-table-gap", name=self.name, text=shown(missing)))
        return nodes.ByWord(which, cells, rest or NOTHING)


def _depth(cell: Cell) -> int:
    return 1 + max(map(_depth, cell.rest.values()), default=0) if isinstance(cell, Part) else 0
