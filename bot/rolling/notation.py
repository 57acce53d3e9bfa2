"""Reads a dice expression. Every limit is checked here, before any die is rolled."""

import operator
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.core.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.core.phrases import say
from rules.core.reading import shown
from rules.formula import parsing, tree
from rules.formula.limits import MAX_DEPTH, MAX_DICE, MAX_NUMBER, MAX_SIDES

MAX_LENGTH = 200

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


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
    #: A die and its explosions count as one face.
    compounds: bool = False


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
    spaced = parsing.normal(typed[: MAX_LENGTH + 1])
    if len(spaced) > MAX_LENGTH:
        raise Illegal(say("dice-too-long", most=MAX_LENGTH, depth=MAX_DEPTH))
    if apart := re.search(r"[0-9] [0-9].*", spaced):
        raise Malformed(say("dice-unreadable", text=shown(apart[0])))
    text = re.sub(r"(?<![a-z])x|x(?=[0-9(])", "*", spaced.replace(" ", ""))
    term, test = _Terms(text).whole()
    found = list(pools(term))
    if not found:
        raise Malformed(say("dice-are-missing", text=shown(typed)))
    if sum(each.number for each in found) > MAX_DICE:
        raise Illegal(say("dice-too-many", most=MAX_DICE))
    if not test and (last := _last_pool(term)) and _only_a_total_could_meet(last):
        term, test = _without_last_test(term), last.test
    mixed = not test and isinstance(term, Operation) and _last_pool(term) and not all(each.test for each in found)
    if mixed or any(map(_only_a_total_could_meet, pools(term))):
        raise Ambiguous(say("dice-pool-or-total", text=shown(typed)))
    return Expression(text, term, test)


def _last_pool(term: Term) -> Pool | None:
    """The dice that the expression ends in, if they have a test."""
    if isinstance(term, Operation):
        return _last_pool(term.right)
    return term if isinstance(term, Pool) and term.test else None


def _without_last_test(term: Term) -> Term:
    if isinstance(term, Operation):
        return term._replace(right=_without_last_test(term.right))
    return term._replace(test=None) if isinstance(term, Pool) else term


def _only_a_total_could_meet(pool: Pool) -> bool:
    """Whether every face of a die gives the same verdict, as in `2d6>=7` and `3d6<=12`, for being too low."""
    if pool.test is None or pool.compounds or pool.test.target < pool.faces[-1]:
        return False
    return len({pool.test.passes(face) for face in pool.faces}) == 1 and len(pool.faces) > 1


class _Terms:
    """Takes what `/roll` can throw from the formula language's tree."""

    def __init__(self, text: str) -> None:
        self.text = text

    def whole(self) -> tuple[Term, Test | None]:
        try:
            parsed = parsing.parse(re.sub(r"(?<![0-9a-z)])df", "1df", self.text))
        except parsing.Unreadable as fault:
            raise self._unreadable(fault) from fault
        if isinstance(parsed, tree.Chain) and parsed.kind == "comparison":
            return self._term(parsed.operands[0]), self._test(parsed.signs[0], parsed.operands[1])
        return self._term(parsed), None

    def _unreadable(self, fault: parsing.Unreadable) -> Refusal:
        if fault.why == "depth":
            return Illegal(say("dice-too-long", most=MAX_LENGTH, depth=MAX_DEPTH))
        if fault.why == "syntax":
            return Malformed(say("dice-unreadable", text=shown(fault.rest or self.text)))
        if re.search(r"[0-9]{7}d", self.text):
            return Illegal(say("dice-too-many", most=MAX_DICE))
        return Illegal(say("dice-number-too-big", most=MAX_NUMBER))

    def _term(self, part: tree.Tree) -> Term:
        match part:
            case tree.Number(int(value)):
                return value
            case tree.Dice():
                return self._pool(part)
            case tree.Brackets(inside):
                return Brackets(self._term(inside))
            case tree.Prefix("+" | "-" as sign, inside):
                term = self._term(inside)
                return term if sign == "+" else -term if isinstance(term, int) else Brackets(Operation("-", 0, term))
            case tree.Chain("sum" | "product", (first, *others), signs):
                term = self._term(first)
                for each, operand in zip(signs, others, strict=True):
                    term = Operation(each, term, self._term(operand))
                return term
            case tree.Name():
                raise Malformed(say("dice-unknown-name", text=shown(part)))
        raise Malformed(say("dice-unreadable", text=shown(self.text)))

    def _number(self, term: Term) -> int:
        """The value of something that must hold no dice, such as how many there are."""
        if isinstance(term, Pool):
            raise Malformed(say("dice-unreadable", text=shown(self.text)))
        if isinstance(term, Operation):
            left, right = self._number(term.left), self._number(term.right)
            if term.sign == "/" and right == 0:
                raise Illegal(say("dice-divides-by-zero"))
            return OPERATIONS[term.sign](left, right)
        return self._number(term.inside) if isinstance(term, Brackets) else term

    def _test(self, sign: str, goal: tree.Tree) -> Test:
        if sign not in COMPARISONS:
            raise Malformed(say("dice-unreadable", text=sign))
        return Test(sign, self._number(self._term(goal)))

    def _pool(self, dice: tree.Dice) -> Pool:
        number, sides, some = (self._number(self._term(each)) for each in (dice.count, dice.sides, dice.some))
        if not 1 <= number <= MAX_DICE:
            raise Illegal(say("dice-too-many", most=MAX_DICE))
        if not 1 <= sides <= MAX_SIDES:
            raise Illegal(say("dice-bad-sides", most=MAX_SIDES))
        if dice.explodes and sides == 1:
            raise Illegal(say("dice-explode-for-ever", text=shown(self.text)))
        kept = number if not dice.rule else some if dice.rule[0] == "k" else number - some
        if not 1 <= kept <= number:
            raise Illegal(say("dice-bad-keep", text=shown(self.text)))
        faces = range(-1, 2) if dice.fudge else range(1, sides + 1)
        test = self._test(dice.sign, dice.goal) if dice.sign else None
        return Pool(
            number, faces, bool(dice.explodes), kept, dice.rule not in ("kl", "dh"), test, dice.explodes == "!!"
        )
