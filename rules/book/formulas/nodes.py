"""A compiled formula. Each node can give its value, or spell it out as the terms of a line of working."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Final

from rules.book.formulas.numbers import Number, Rounding
from rules.book.limits import MAX_VALUE
from rules.core.rolls import BOOK, Scale
from rules.formula.limits import MAX_NUMBER

if TYPE_CHECKING:
    from rules.book.formulas.line import Line
    from rules.book.formulas.moment import Moment

#: The two fighters of an exchange. Outside one, there is only the first.
ACTOR: Final = 0
TARGET: Final = 1

#: Besides facts, a node may read either fighter, dice, the fight, and things that change as it goes on.
FIGHTERS: Final = ("actor", "target")
DICE: Final = "dice"
POOL_OF_DICE: Final = "pool of dice"
PLAY: Final = "play"
CHANGING: Final = "changing"
#: An automatic condition, which changes far less often than what it depends on.
GATE: Final = "gate"


class Node:
    """`label` names its number in the working. `steps` and `height` bound its cost before it is ever run."""

    #: It is only ever 0 or 1.
    is_flag = False

    def __init__(self, *inside: Node, label: str = "", reads: Iterable[str] = (), steps: int | None = None) -> None:
        self.label = label
        self.reads: frozenset[str] = frozenset(reads).union(*(each.reads for each in inside))
        self.steps: int = 1 + (sum(each.steps for each in inside) if steps is None else steps)
        self.height: int = 1 + max((each.height for each in inside), default=0)

    def value(self, at: Moment) -> Number:
        raise NotImplementedError

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        """Gives the value, and adds it to the line. `label` is that of whatever named or chose this node."""
        value = self.value(at)
        line.add(self.label or label, sign * value, self.reads)
        return value


class Constant(Node):
    def __init__(self, number: Number) -> None:
        super().__init__()
        self.number = number

    def value(self, at: Moment) -> Number:
        return self.number


NOTHING: Final = Constant(0)


class Lookup(Node):
    def __init__(self, find: Callable[[Moment], Number], label: str, reads: Iterable[str]) -> None:
        super().__init__(label=label, reads=reads)
        self.find = find

    def value(self, at: Moment) -> Number:
        return self.find(at)


class Named(Node):
    """A formula under a name. The working shows only the name, unless there are dice to show."""

    def __init__(self, inside: Node, label: str, reads: Iterable[str] = ()) -> None:
        super().__init__(inside, label=label, reads=reads)
        self.inside = inside

    def value(self, at: Moment) -> Number:
        return self.inside.value(at)

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        if DICE in self.reads:
            return self.inside.spell(at, line, sign, self.label)
        return super().spell(at, line, sign, label)


class Sum(Node):
    def __init__(self, terms: Sequence[tuple[int, Node]]) -> None:
        super().__init__(*(node for _, node in terms))
        self.terms = terms

    def value(self, at: Moment) -> Number:
        total: Number = 0
        for sign, node in self.terms:
            total += sign * node.value(at)
        return total

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        line.is_whole = False
        return sum(own * node.spell(at, line, sign * own, label) for own, node in self.terms)


class Product(Node):
    """Worked out exactly, and rounded once. A division by zero makes it 0."""

    def __init__(self, factors: Sequence[tuple[bool, Node]], rounding: Rounding, label: str, line: int) -> None:
        super().__init__(*(node for _, node in factors), label=label)
        #: Each with whether it divides.
        self.factors = factors
        self.rounding = rounding
        self.line = line

    def value(self, at: Moment) -> Number:
        return self._of(at, [node.value(at) for _, node in self.factors])

    def _of(self, at: Moment, values: Sequence[Number]) -> Number:
        over, under = 1, 1
        for (divides, _), value in zip(self.factors, values, strict=True):
            over *= value.denominator if divides else value.numerator
            under *= value.numerator if divides else value.denominator
        if under == 0:
            at.mishap("zero", self.line)
            return 0
        if abs(over) > MAX_VALUE * abs(under):
            at.mishap("huge", self.line)
            return MAX_VALUE if over * under > 0 else -MAX_VALUE
        if over % under == 0:
            return over // under
        number = Fraction(over, under)
        return self.rounding(number if abs(under) <= MAX_NUMBER else number.limit_denominator(MAX_NUMBER))

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        """With dice in it, or as a whole formula, it gets a line of its own: one factor, scaled by the others."""
        rolled = [place for place, (_, node) in enumerate(self.factors) if DICE in node.reads]
        base = rolled[0] if rolled else 0
        others = [node for place, (_, node) in enumerate(self.factors) if place != base]
        is_plain = not self.factors[base][0] and not any(line.other in node.reads for node in others)
        if not (is_plain and (rolled or line.is_whole)) or any(node.is_flag for node in others):
            return super().spell(at, line, sign, label)
        inner = line.inner()
        values = [
            node.spell(at, inner, 1, label) if place == base else node.value(at)
            for place, (_, node) in enumerate(self.factors)
        ]
        value = self._of(at, values)
        scales = [
            _scale(node.label, 1 / Fraction(factor) if divides else Fraction(factor))
            for place, ((divides, node), factor) in enumerate(zip(self.factors, values, strict=True))
            if place != base and factor != 1 and (factor or not divides)
        ]
        line.take(inner, values[base], value, sign, self, scales=tuple(scales))
        return value


def _scale(label: str, factor: Fraction) -> Scale:
    return Scale(label or "factor", factor.numerator, factor.denominator, BOOK)


class Apply(Node):
    """A function, a comparison or a rounding."""

    def __init__(self, function: Callable[..., Number], arguments: Sequence[Node], label: str) -> None:
        super().__init__(*arguments, label=label)
        self.function = function
        self.arguments = arguments

    def value(self, at: Moment) -> Number:
        return self.function(*[each.value(at) for each in self.arguments])


class AtLeast(Node):
    """`max(1, …)`, whose working is that of the sum inside it."""

    def __init__(self, floor: int, inside: Node, label: str) -> None:
        super().__init__(inside, label=label)
        self.floor = floor
        self.inside = inside

    def value(self, at: Moment) -> Number:
        return max(self.floor, self.inside.value(at))

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        if DICE not in self.reads and not line.is_whole:
            return super().spell(at, line, sign, label)
        inner = line.inner()
        before = self.inside.spell(at, inner, 1, label)
        line.take(inner, before, max(self.floor, before), sign, self, floor=self.floor)
        return max(self.floor, before)


class Logic(Node):
    """`and` or `or`. It stops, and rolls no more dice, once the answer is known."""

    is_flag = True

    def __init__(self, decide: Callable[[Iterable[object]], bool], operands: Sequence[Node], label: str) -> None:
        super().__init__(*operands, label=label)
        self.decide = decide
        self.operands = operands

    def value(self, at: Moment) -> Number:
        return int(self.decide(each.value(at) for each in self.operands))


class Branch(Node):
    """Becomes one of several formulas, and costs only as much as the dearest."""

    def __init__(self, by: Node, ways: Iterable[Node]) -> None:
        every = list(ways)
        super().__init__(by, *every, label=by.label, steps=by.steps + max((each.steps for each in every), default=0))
        self.by = by

    def chosen(self, at: Moment) -> Node:
        raise NotImplementedError

    def value(self, at: Moment) -> Number:
        return self.chosen(at).value(at)

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        with line.depending_on(self.by.reads):
            return self.chosen(at).spell(at, line, sign, self.label or label)


class If(Branch):
    def __init__(self, test: Node, then: Node, otherwise: Node = NOTHING) -> None:
        super().__init__(test, (then, otherwise))
        self.then = then
        self.otherwise = otherwise

    def chosen(self, at: Moment) -> Node:
        return self.then if self.by.value(at) else self.otherwise

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        """A plain number that the test gave is named after the test."""
        passes = self.by.value(at)
        with line.depending_on(self.by.reads):
            node, named = (self.then, self.label or label) if passes else (self.otherwise, label)
            return node.spell(at, line, sign, named)


class Which(Node):
    """A word and not a number: the row in a slot, a move, or a field such as a kind of damage."""

    def __init__(self, word: Callable[[Moment], str], words: Iterable[str], reads: Iterable[str]) -> None:
        super().__init__(reads=reads)
        self.word = word
        self.words = tuple(dict.fromkeys(words))


class ByWord(Branch):
    def __init__(self, by: Which, cells: Mapping[str, Node], otherwise: Node = NOTHING) -> None:
        super().__init__(by, (*cells.values(), otherwise))
        self.word = by.word
        self.cells = cells
        self.otherwise = otherwise

    def chosen(self, at: Moment) -> Node:
        return self.cells.get(self.word(at), self.otherwise)


class ByRange(Branch):
    """`tops` are the highest numbers of all the ranges but the last."""

    def __init__(self, by: Node, tops: Sequence[float], cells: Sequence[Node]) -> None:
        super().__init__(by, cells)
        self.tops = tops
        self.cells = cells

    def chosen(self, at: Moment) -> Node:
        return self.cells[bisect_left(self.tops, self.by.value(at) // 1)]
