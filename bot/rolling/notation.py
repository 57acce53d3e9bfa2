"""Reads a dice expression. Every limit is checked here, before any die is rolled."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn

from rules.core.errors import Ambiguous, Illegal, Malformed
from rules.core.phrases import say
from rules.core.reading import shown

MAX_LENGTH = 200
MAX_DEPTH = 10
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*", "÷": "/", "≥": ">=", "≤": "<="})
_TEST = re.compile(r"(>=|<=|>|<|=)(-?[0-9]+)")
_DICE = re.compile(r"([0-9]*)d([0-9]+|%|f)(!?)(?:(kh|kl|k|dh|dl)([0-9]*))?(!?)")


class Test(NamedTuple):
    sign: str
    target: int

    def passes(self, number: int) -> bool:
        return COMPARISONS[self.sign](number, self.target)


class Pool(NamedTuple):
    number: int
    faces: range
    explodes: bool
    #: How many dice count, and whether those are the highest.
    kept: int
    highest: bool
    #: With a test, the pool is worth its successes and not its sum.
    test: Test | None


class Operation(NamedTuple):
    sign: str
    left: "Term"
    right: "Term"


class Brackets(NamedTuple):
    inside: "Term"


Term = int | Pool | Operation | Brackets


class Expression(NamedTuple):
    text: str
    term: Term
    #: What the total must meet, as in `1d20+5>=15`.
    test: Test | None


def pools(term: Term) -> Iterator[Pool]:
    if isinstance(term, Pool):
        yield term
    elif isinstance(term, Operation):
        yield from (*pools(term.left), *pools(term.right))
    elif isinstance(term, Brackets):
        yield from pools(term.inside)


def parse(typed: str) -> Expression:
    text = unicodedata.normalize("NFKC", typed[: MAX_LENGTH + 1]).lower().translate(_SIGNS)
    if len(text) > MAX_LENGTH:
        raise Illegal(say("dice-too-long", most=MAX_LENGTH, depth=MAX_DEPTH))
    if apart := re.search(r"[0-9]\s+[0-9].*", text):
        raise Malformed(say("dice-unreadable", text=shown(apart[0])))
    parser = _Parser("".join(text.split()))
    term, test = parser.sum(0), parser.test()
    if parser.rest:
        parser.stumble()
    found = list(pools(term))
    if not found:
        raise Malformed(say("dice-are-missing", text=shown(typed)))
    if sum(each.number for each in found) > MAX_DICE:
        raise Illegal(say("dice-too-many", most=MAX_DICE))
    if not test and isinstance(term, Operation) and _ends_in_pool(term) and not all(each.test for each in found):
        raise Ambiguous(say("dice-pool-or-total", text=shown(typed)))
    return Expression(parser.text, term, test)


def _ends_in_pool(term: Term) -> bool:
    return _ends_in_pool(term.right) if isinstance(term, Operation) else isinstance(term, Pool) and bool(term.test)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = self.rest = text

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def stumble(self) -> NoReturn:
        raise Malformed(say("dice-unreadable", text=shown(self.rest or self.text)))

    def sum(self, depth: int) -> Term:
        term: Term = 0 if self.rest.startswith(("-", "+")) else self.product(depth)
        while sign := self.take("[+-]"):
            term = Operation(sign[0], term, self.product(depth))
        return term

    def product(self, depth: int) -> Term:
        term = self.atom(depth)
        while sign := self.take("[*/]"):
            term = Operation(sign[0], term, self.atom(depth))
        return term

    def atom(self, depth: int) -> Term:
        if dice := self.take(_DICE):
            return _pool(dice, self.test())
        if number := self.take("-?[0-9]+"):
            return _number(number[0])
        if not self.take(r"\("):
            self.stumble()
        if depth >= MAX_DEPTH:
            raise Illegal(say("dice-too-long", most=MAX_LENGTH, depth=MAX_DEPTH))
        inside = self.sum(depth + 1)
        return Brackets(inside) if self.take(r"\)") else self.stumble()

    def test(self) -> Test | None:
        found = self.take(_TEST)
        return Test(found[1], _number(found[2])) if found else None


def _number(digits: str) -> int:
    if abs(int(digits)) > MAX_NUMBER:
        raise Illegal(say("dice-number-too-big", most=MAX_NUMBER))
    return int(digits)


def _pool(dice: re.Match[str], test: Test | None) -> Pool:
    count, sides, early, rule, some, late = dice.groups()
    number, highest_face = int(count or 1), int({"%": 100, "f": 1}.get(sides, sides))
    if not 1 <= number <= MAX_DICE:
        raise Illegal(say("dice-too-many", most=MAX_DICE))
    if not 1 <= highest_face <= MAX_SIDES:
        raise Illegal(say("dice-bad-sides", most=MAX_SIDES))
    faces = range(-1 if sides == "f" else 1, highest_face + 1)
    if (early or late) and len(faces) == 1:
        raise Illegal(say("dice-explode-for-ever", text=dice[0]))
    kept = number if not rule else int(some or 1) if rule[0] == "k" else number - int(some or 1)
    if not 1 <= kept <= number:
        raise Illegal(say("dice-bad-keep", text=shown(dice[0])))
    return Pool(number, faces, bool(early or late), kept, rule not in ("kl", "dh"), test)
