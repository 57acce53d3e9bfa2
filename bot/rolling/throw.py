"""Rolls an expression, and keeps every die for all to see."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.errors import refuse
from bot.rolling.notation import Brackets, Expression, Pool, Term

MAX_EXTRA_DICE = 100

#: Picks one of a die's faces.
Picker = Callable[[Sequence[int]], int]

_OPERATIONS: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "+": ("+", operator.add),
    "-": ("−", operator.sub),
    "*": ("×", operator.mul),
    "/": ("÷", operator.floordiv),
}


class Thrown(NamedTuple):
    total: int
    #: In Markdown: a dropped die is struck out, and a success is bold.
    working: str
    #: Whether a die that should have exploded did not, because of the limit.
    capped: bool


def throw(expression: Expression, pick: Picker) -> Thrown:
    hand = _Hand(pick)
    return Thrown(*hand.value(expression.term), hand.capped)


class _Hand:
    def __init__(self, pick: Picker) -> None:
        self.pick = pick
        self.extra = 0
        self.capped = False

    def value(self, term: Term) -> tuple[int, str]:
        if isinstance(term, int):
            return term, str(term)
        if isinstance(term, Pool):
            return self.pool(term)
        if isinstance(term, Brackets):
            total, working = self.value(term.inside)
            return total, f"({working})"
        (left, first), (right, second) = self.value(term.left), self.value(term.right)
        if term.sign == "/" and right == 0:
            refuse("dice-divides-by-zero")
        sign, operation = _OPERATIONS[term.sign]
        return operation(left, right), f"{first} {sign} {second}"

    def die(self, pool: Pool) -> list[int]:
        """One die, with those that its explosions add."""
        faces = [self.pick(pool.faces)]
        while pool.explodes and faces[-1] == pool.faces[-1]:
            if self.extra == MAX_EXTRA_DICE:
                self.capped = True
                break
            self.extra += 1
            faces.append(self.pick(pool.faces))
        return faces

    def pool(self, pool: Pool) -> tuple[int, str]:
        """A die is kept or dropped along with its explosions, and each of their faces can be a success."""
        dice = [self.die(pool) for _ in range(pool.number)]
        kept = sorted(range(pool.number), key=lambda index: sum(dice[index]), reverse=pool.highest)[: pool.kept]
        total, shown = 0, []
        for index, faces in enumerate(dice):
            for count, face in enumerate(faces, 1):
                text = f"{face}{'!' * (count < len(faces))}"
                success = pool.test is not None and pool.test.passes(face)
                total += 0 if index not in kept else success if pool.test else face
                shown.append(f"~~{text}~~" if index not in kept else f"**{text}**" if success else text)
        return total, f"[{', '.join(shown)}]"
