"""One line of working in the making: a formula's first dice and its named terms, as the core's `Rolled`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.book.formulas.nodes import FIGHTERS, Node
from rules.book.formulas.numbers import Number
from rules.book.limits import MAX_VALUE
from rules.core.rolls import BOOK, SHEET, Roll, Rolled, Scale, Source, Term, total_of, worth

if TYPE_CHECKING:
    from rules.book.formulas.moment import Moment


class Line:
    def __init__(self, at: Moment, role: int, label: str) -> None:
        self.at = at
        self.role = role
        self.label = label
        #: What a node reads if it comes from the other fighter's sheet, which may be hidden.
        self.other = FIGHTERS[1 - role]
        self.dice: Roll | None = None
        self.faces: tuple[int, ...] = ()
        self.terms: list[Term] = []
        #: Nothing has been added to or taken from what is being spelt.
        self.is_whole = True
        self._also_reads: frozenset[str] = frozenset()
        self._taken: Term | None = None

    def inner(self) -> Line:
        inner = Line(self.at, self.role, self.label)
        inner._also_reads = self._also_reads
        return inner

    @contextmanager
    def depending_on(self, reads: frozenset[str]) -> Iterator[None]:
        """A number that a sheet chose, such as an armour's, is as private as that sheet."""
        before, self._also_reads = self._also_reads, self._also_reads | reads
        yield
        self._also_reads = before

    def add(self, label: str, value: Number, reads: frozenset[str]) -> None:
        """A 0 is left out, unless leaving it out would tell something of the other fighter's sheet."""
        is_private = label and self.other in reads
        reads |= self._also_reads
        of = self.at.fighters[1 - self.role].id if self.other in reads else ""
        source: Source = BOOK if reads.isdisjoint(FIGHTERS) else SHEET
        if (number := int(value)) or is_private:
            self.terms.append(Term(label or "base", number, source, of))

    def throw(self, roll: Roll) -> int:
        self.dice, self.faces = roll, self.at.throw(roll)
        return worth(roll, self.faces)

    def take(
        self,
        inner: Line,
        before: Number,
        after: Number,
        sign: int,
        node: Node,
        *,
        scales: tuple[Scale, ...] = (),
        floor: int | None = None,
    ) -> None:
        """Adds an inner line's result. It shows its scales or floor only if they do give that result."""
        plain = inner.finished(int(before))
        shaped = replace(plain.roll, scales=scales, floor=floor)
        is_small = all(max(abs(each.times), each.over) <= MAX_VALUE for each in scales)
        fits = is_small and not (plain.roll.scales or plain.roll.floor) and total_of(shaped, inner.worth) == after
        if inner.repeats:
            self.add(node.label, sign * after, node.reads)
            return
        self.at.lines.append(Rolled(shaped, plain.faces, int(after)) if fits else plain)
        self.add("subtotal" if fits else node.label, sign * after, node.reads)
        self._taken = self.terms[-1] if fits and after and sign > 0 else None

    @property
    def worth(self) -> int:
        return worth(self.dice, self.faces) if self.dice else 0

    @property
    def repeats(self) -> bool:
        """Whether it would say only what the line before it has just said."""
        return self.dice is None and len(self.terms) == 1 and self.terms[0] is self._taken

    def finished(self, total: int, floor: int | None = None) -> Rolled:
        """Terms are whole numbers, so one more makes up for their fractions."""
        terms = self.terms
        if rest := total - self.worth - sum(term.value for term in terms):
            terms = [*terms, Term("rounding", rest, BOOK)]
        by = self.at.fighters[self.role].id
        roll = replace(self.dice or Roll(by, self.at.purpose, ""), label=self.label, terms=tuple(terms), floor=floor)
        return Rolled(roll, self.faces, total if floor is None else max(floor, total))
