"""Where formulas are worked out: two fighters, the facts of their exchange, and the dice and working so far."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.book.formulas.line import Line
from rules.book.formulas.nodes import ACTOR, NOTHING, POOL_OF_DICE, Node
from rules.book.formulas.numbers import Number, Rounding
from rules.book.limits import DIE_EFFORT, MAX_VALUE
from rules.core.dice import Dice, NoDice
from rules.core.rolls import Roll, Rolled, Term, evaluate, worth
from rules.formula.limits import MAX_DICE

Facts = dict[str, int | str]


class Formula(NamedTuple):
    node: Node
    #: As the file has it, and where.
    text: str = ""
    line: int = 0
    #: Whose its bare names are.
    owner: int = ACTOR


class Throw(NamedTuple):
    """A formula to work out in the open, with whatever modifies it."""

    formula: Formula
    #: Who rolls it, which of their dice it draws, and what the working calls it.
    role: int
    purpose: str
    label: str
    #: What conditions and gear add, and what a Fato does.
    bonus: Node = NOTHING
    ruled: Sequence[Term] = ()
    #: -1 where a bonus helps by making the number lower.
    sign: int = 1
    floor: int | None = None


class OnPaper(NamedTuple):
    """Stands for a fighter where there is only a sheet."""

    sheet: Any
    id: str = ""


def fact(name: str, role: int) -> str:
    """The key of a fact or an option of which each fighter has their own."""
    return f"{name}:{role}"


class Moment:
    def __init__(
        self,
        rounding: Rounding,
        state: Any,
        actor: Any,
        target: Any = None,
        facts: Facts | None = None,
        dice: Dice | None = None,
    ) -> None:
        self.rounding = rounding
        self.state = state
        self.fighters = [actor, target or actor]
        self.facts: Facts = {} if facts is None else facts
        self.dice = dice or NoDice()
        #: The working, the mishaps by kind and line, and the steps taken, since they were last collected.
        self.lines: list[Rolled] = []
        self.mishaps: list[tuple[str, int]] = []
        self.effort = 0
        # Of the formula in hand.
        self.roller, self.purpose = "", ""
        self.dice_left = MAX_DICE
        self.extra_dice: tuple[Term, ...] = ()
        #: What its first dice came to, their faces, and their sides.
        self.first: tuple[int, tuple[int, ...], int] | None = None
        #: The fighter whose side of a test it is.
        self.rolling: int | None = None

    def faces(self) -> tuple[int, ...]:
        """The facts about single dice of the formula in hand, in the order of `stages.FACES`."""
        _, faces, sides = self.first or (0, (), 0)
        return max(faces, default=0), min(faces, default=0), faces.count(1), faces.count(sides)

    def whole(self, number: Number) -> int:
        return number if isinstance(number, int) else math.floor(self.rounding(number))

    def mishap(self, kind: str, line: int) -> None:
        if (kind, line) not in self.mishaps:
            self.mishaps.append((kind, line))

    def begin(self, formula: Formula, role: int, purpose: str) -> None:
        self.roller, self.purpose = self.fighters[role].id, purpose
        self.dice_left, self.first = MAX_DICE, None
        self.effort += formula.node.steps

    def value(self, formula: Formula, purpose: str = "effect") -> Number:
        """With no line of its own. Any dice are still shown."""
        self.begin(formula, formula.owner, purpose)
        return formula.node.value(self)

    def number(self, formula: Formula, low: int = -MAX_VALUE, high: int = MAX_VALUE) -> int:
        return min(high, max(low, self.whole(self.value(formula))))

    def holds(self, formula: Formula | None, otherwise: bool = False, purpose: str = "effect") -> bool:
        return otherwise if formula is None else bool(self.value(formula, purpose))

    def throw(self, roll: Roll) -> tuple[int, ...]:
        faces = evaluate(roll, self.dice).faces
        self.effort += DIE_EFFORT * len(faces)
        if self.first is None:
            self.first = worth(roll, faces), faces, roll.sides
        return faces

    def throw_apart(self, roll: Roll, label: str) -> int:
        """Dice on a line of their own, and what they are worth."""
        faces = self.throw(roll)
        if faces:
            self.lines.append(Rolled(replace(roll, label=label or roll.label), faces, worth(roll, faces)))
        return worth(roll, faces)

    def total(self, throw: Throw) -> int:
        """Works it out, and adds its working to `lines`."""
        self.begin(throw.formula, throw.role, throw.purpose)
        line, node = Line(self, throw.role, throw.label), throw.formula.node
        as_dice = POOL_OF_DICE in node.reads
        self.extra_dice = self.bonus_terms(throw) if as_dice else ()
        self.first = None
        total = self.whole(node.spell(self, line, 1, ""))
        first = self.first
        extra, self.extra_dice = self.extra_dice if as_dice else self.bonus_terms(throw), ()
        self.first = first
        line.terms += extra
        rolled = line.finished(total + sum(term.value for term in extra), throw.floor)
        if not line.repeats or rolled.total != total:
            self.lines.append(rolled)
        return rolled.total

    def bonus_terms(self, throw: Throw) -> tuple[Term, ...]:
        terms = list(throw.ruled)
        if throw.bonus is not NOTHING:
            self.effort += throw.bonus.steps
            line = Line(self, throw.role, throw.label)
            # Any dice in a bonus get a line of their own.
            line.dice, line.is_whole = Roll("", "", ""), False
            value = self.whole(throw.bonus.spell(self, line, 1, ""))
            terms[:0] = line.finished(value).roll.terms
        return tuple(terms if throw.sign > 0 else (replace(term, value=-term.value) for term in terms))
