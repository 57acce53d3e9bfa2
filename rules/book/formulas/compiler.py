"""Compiles a formula's tree into nodes, and checks that it reads only what is known where it stands."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from rules.book import limits
from rules.book.formulas import nodes, tables
from rules.book.formulas.dice import Dice
from rules.book.formulas.glossary import Glossary
from rules.book.formulas.labels import Labels
from rules.book.formulas.moment import Formula
from rules.book.formulas.names import Frame, Names
from rules.book.formulas.nodes import ACTOR, DICE, FIGHTERS, NOTHING, PLAY, Constant, Node
from rules.book.formulas.numbers import ROUNDINGS, Number, Rounding
from rules.book.formulas.stages import ANYWHERE, OTHER, Stage
from rules.book.formulas.syntax import tree_of
from rules.book.reading.parts import Source
from rules.book.reading.vocabulary import meanings, suggestion, words
from rules.core.errors import Ambiguous, Illegal, Malformed
from rules.core.phrases import say
from rules.core.reading import Problems, shown
from rules.formula import tree
from rules.formula.limits import MAX_DICE, MAX_SIDES
from rules.formula.tree import Tree

_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
_ANY_NUMBER = range(2, 100)


class Function(NamedTuple):
    takes: range
    apply: Callable[..., Number]
    #: Its argument is worked out with no rounding.
    is_exact: bool = False


_FUNCTIONS = {
    "min": Function(_ANY_NUMBER, min),
    "max": Function(_ANY_NUMBER, max),
    "clamp": Function(range(3, 4), lambda number, low, high: max(low, min(high, number))),
    "abs": Function(range(1, 2), abs),
    "root": Function(range(1, 2), lambda number: math.isqrt(max(0, math.floor(number)))),
    "remainder": Function(range(2, 3), lambda number, by: number % by if by else 0),
    **{key: Function(range(1, 2), ROUNDINGS[key], is_exact=True) for key in ("down", "up", "nearest")},
}


class TooMuch(Exception):
    """The file as a whole is over the limit, or has too many problems, so compiling stops."""


class Compiler:
    """A formula that has a problem is noted and compiles to nothing, so that the next can be checked."""

    def __init__(self, glossary: Glossary, labels: Labels, rounding: Rounding, problems: Problems) -> None:
        self.glossary = glossary
        self.labels = labels
        self.rounding = rounding
        self.problems = problems
        self.names = Names(self)
        self._compiled = self._depth = 0
        self._made: dict[Hashable, Node] = {}
        self._open: list[tuple[str, Source, bool, bool]] = []
        self._loops: set[frozenset[str]] = set()

    def formula(
        self,
        source: Source,
        stage: Stage,
        owner: int = ACTOR,
        *,
        is_test: bool = False,
        values: Mapping[str, Node] = {},
        options: tuple[str, ...] | None = None,
    ) -> Formula:
        frame = Frame(owner, PLAY in stage.known, stage.modified, source.line, self.rounding, stage, values, options)
        with self.problems.at(source.line):
            written = tree_of(source.text)
            _must_be_a_share_of_something(written)
            node = self.test(written, frame) if is_test else self.number(written, frame)
            _must_be_small(node)
            _must_be_known(node, stage, owner)
            return Formula(node, source.text, source.line, owner)
        return Formula(NOTHING, source.text, source.line, owner)

    def named(self, name: str, source: Source, outer: Frame, role: int, rounding: Rounding | None = None) -> Node:
        """A formula that others use by name. It is compiled once for each fighter and manner of reading."""
        key = source, role, outer.in_play, outer.modified, rounding
        opened = name, source, outer.in_play, outer.modified
        if opened in self._open:
            return self._loop([each[0] for each in self._open[self._open.index(opened) :]])
        if key not in self._made:
            self._open.append(opened)
            self._made[key] = self._inside(source, outer, role, rounding)
            self._open.pop()
        return self._made[key]

    def _inside(self, source: Source, outer: Frame, role: int, rounding: Rounding | None) -> Node:
        exact = ROUNDINGS["never"]
        frame = Frame(role, outer.in_play, outer.modified, source.line, exact if rounding else self.rounding)
        with self.problems.at(source.line):
            node = self.number(tree_of(source.text), frame)
            _must_be_small(node)
            return node if rounding in (None, exact) else nodes.Apply(rounding, [node], "")
        return NOTHING

    def _loop(self, names: list[str]) -> Node:
        if frozenset(names) in self._loops:
            return NOTHING
        self._loops.add(frozenset(names))
        raise Illegal(say("book-loop", text=" → ".join([*names, names[0]])))

    def number(self, written: Tree, frame: Frame) -> Node:
        if isinstance(written, tree.Chain) and written.kind == "comparison":
            _must_not_compare_a_pool(written)
        return self._node(written, frame)

    def test(self, written: Tree, frame: Frame) -> Node:
        """Any number serves as a test, and is true unless it is 0."""
        while isinstance(written, tree.Brackets):
            written = written.inside
        is_arithmetic = isinstance(written, tree.Chain) and written.kind in ("sum", "product")
        for each in written.operands if isinstance(written, tree.Chain) and is_arithmetic else [written]:
            if isinstance(each, tree.Dice) and each.sign and (is_arithmetic or each.count != tree.ONE):
                raise Ambiguous(say("book-successes-or-sum"))
        return self._node(written, frame)

    def _node(self, written: Tree, frame: Frame) -> Node:
        self.count()
        if self._depth >= limits.MAX_HEIGHT:
            raise Illegal(say("book-formula-too-heavy", most=limits.MAX_STEPS, depth=limits.MAX_HEIGHT))
        self._depth += 1
        try:
            return self._built(written, frame)
        finally:
            self._depth -= 1

    def count(self, more: int = 1) -> None:
        self._compiled += more
        if self._compiled > limits.MAX_COMPILED or len(self.problems) > limits.MAX_PROBLEMS:
            raise TooMuch

    def _built(self, written: Tree, frame: Frame) -> Node:
        match written:
            case tree.Number(value):
                return Constant(value)
            case tree.Word(text):
                raise Malformed(say("book-word-is-no-number", text=shown(text)))
            case tree.Name():
                return self.names.number(written, frame)
            case tree.Call():
                return self._call(written, frame)
            case tree.Brackets(inside):
                return self.number(inside, frame)
            case tree.Prefix("not", inside):
                return nodes.Apply(lambda value: int(not value), [self.test(inside, frame)], "")
            case tree.Prefix(sign, inside):
                return nodes.Sum([(-1 if sign == "-" else 1, self.number(inside, frame))])
            case tree.Choice(test, then, otherwise):
                return nodes.If(self.test(test, frame), self.number(then, frame), self.number(otherwise, frame))
            case tree.Dice():
                return self._dice(written, frame)
        return self._chain(written, frame)

    def _chain(self, written: tree.Chain, frame: Frame) -> Node:
        first, *others = written.operands
        if written.kind == "sum":
            signs = [1, *(-1 if sign == "-" else 1 for sign in written.signs)]
            return nodes.Sum(
                [(sign, self.number(each, frame)) for sign, each in zip(signs, written.operands, strict=True)]
            )
        if written.kind == "product" and isinstance(first, tree.Prefix):
            # Half of 5 taken away is 2 taken away, however the minus is written.
            unsigned = tree.Chain("product", (first.inside, *others), written.signs)
            return self._node(tree.Prefix(first.sign, unsigned), frame)
        label = self.labels.of_tree(written)
        if written.kind == "product":
            divides = [False, *(sign == "/" for sign in written.signs)]
            factors = [(each, self.number(part, frame)) for each, part in zip(divides, written.operands, strict=True)]
            if any(each and part == tree.ZERO for each, part in zip(divides, written.operands, strict=True)):
                raise Illegal(say("book-divides-by-zero"))
            varying = [node for _, node in factors if not isinstance(node, Constant)]
            if len(varying) == 1 and varying[0].is_flag:
                label = varying[0].label
            elif written.signs == ("*",) and isinstance(first, tree.Number):
                # The working puts a number before its label, and “6 3 × level” would not read.
                label = self.labels.of_tree(tree.Chain("product", (*others, first), written.signs))
            return nodes.Product(factors, frame.rounding, label, frame.line)
        if written.kind == "comparison":
            return self._comparison(first, written.signs[0], others[0], frame, label)
        return nodes.Logic(
            all if written.kind == "and" else any, [self.test(each, frame) for each in written.operands], ""
        )

    def _comparison(self, left: Tree, sign: str, right: Tree, frame: Frame, label: str) -> Node:
        if sign in ("=", "!=") and (same := self.names.same_word(left, right, frame, label)):
            return same if sign == "=" else nodes.Apply(lambda value: int(not value), [same], label)
        _must_be_a_share_of_something(left, right)
        compare = _COMPARISONS[sign]
        sides = [self.number(left, frame), self.number(right, frame)]
        return nodes.Apply(lambda one, other: int(compare(one, other)), sides, label)

    def _dice(self, written: tree.Dice, frame: Frame) -> Node:
        parts = [self.number(each, frame) for each in (written.count, written.sides, written.some, written.goal)]
        count, sides, some, goal = (each.number if isinstance(each, Constant) else None for each in parts)
        if (count is not None and count not in range(1, MAX_DICE + 1)) or (
            sides is not None and sides not in range(1, MAX_SIDES + 1)
        ):
            raise Illegal(say("book-bad-dice", most=MAX_DICE, sides=MAX_SIDES))
        if written.fudge and (written.explodes or written.rule or written.sign):
            raise Illegal(say("book-plain-fudge"))
        if (
            written.rule
            and count
            and some is not None
            and not 1 <= (some if written.rule[0] == "k" else count - some) <= count
        ):
            raise Illegal(say("book-bad-keep"))
        if written.sign and sides and goal and goal > sides and count != 1 and written.explodes != "!!":
            raise Ambiguous(say("book-successes-or-sum"))
        return Dice(written, parts, frame.line)

    def _call(self, written: tree.Call, frame: Frame) -> Node:
        role, _, parts = self.names.split(written.name, frame)
        name = ".".join(parts)
        if name in self.glossary.tables:
            return tables.look_up(self, self.glossary.tables[name], written.arguments, frame, role)
        key = meanings("function").get(name)
        if key is None:
            near = suggestion(name, [*self.glossary.tables, *meanings("function")])
            raise Malformed(say("book-unknown-table", text=shown(name), near=near))
        function = _FUNCTIONS.get(key, Function(range(1, 2), int))
        if len(written.arguments) not in function.takes:
            raise Malformed(say("book-arguments", text=name, count=function.takes[0], more=len(function.takes) - 1))
        if key == "has":
            return self.names.has(written.arguments[0], frame, role)
        inner = frame._replace(rounding=ROUNDINGS["never"]) if function.is_exact else frame
        arguments, label = [self.number(each, inner) for each in written.arguments], self.labels.of_tree(written)
        floors = [each for each in arguments if isinstance(each, Constant) and isinstance(each.number, int)]
        if key == "max" and len(arguments) == 2 and len(floors) == 1:
            return nodes.AtLeast(int(floors[0].number), arguments[arguments[0] is floors[0]], label)
        return nodes.Apply(function.apply, arguments, label)


def _must_not_compare_a_pool(written: tree.Chain) -> None:
    """Where a number is wanted, `5d10 >= 7` more likely counts successes than gives 0 or 1."""
    dice = written.operands[0]
    if isinstance(dice, tree.Dice) and dice.count != tree.ONE and not dice.sign:
        raise Ambiguous(say("book-successes-or-sum"))


def _must_be_a_share_of_something(*parts: Tree) -> None:
    """Outside a product, `25%` would be the number 0.25: no damage, no bonus, and no percentile die's face."""
    for part in parts:
        match part:
            case tree.Number(value, True):
                raise Ambiguous(say("book-percent-of-what", text=f"{float(100 * value):g}"))
            case tree.Brackets(inside) | tree.Prefix(_, inside):
                _must_be_a_share_of_something(inside)
            case tree.Chain("sum", operands):
                _must_be_a_share_of_something(*operands)
            case tree.Choice():
                _must_be_a_share_of_something(part.test, part.then, part.otherwise)


def _must_be_small(node: Node) -> None:
    if node.steps > limits.MAX_STEPS or node.height > limits.MAX_HEIGHT:
        raise Illegal(say("book-formula-too-heavy", most=limits.MAX_STEPS, depth=limits.MAX_HEIGHT))


def _must_be_known(node: Node, stage: Stage, owner: int) -> None:
    for read in sorted(node.reads & ANYWHERE.known - stage.known):
        if read in (DICE, PLAY):
            raise Illegal(say("book-no-dice-here" if read == DICE else "book-only-the-sheet"))
        word = words("fact")[read.partition(":")[0]]
        raise Illegal(say("book-not-known-yet", english=word.key, italian=word.italian))
    if FIGHTERS[1 - owner] in node.reads and OTHER not in stage.known:
        raise Illegal(say("book-no-opponent-here"))
