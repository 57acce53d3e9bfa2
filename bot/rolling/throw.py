"""Rolls an expression, and keeps every die for all to see."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.errors import refuse
from bot.rolling.notation import OPERATIONS, Brackets, Expression, Pool, Term
from rules.formula.limits import MAX_EXTRA_DICE

#: Picks one of a die's faces.
Picker = Callable[[Sequence[int]], int]

_SHOWN = {"+": "+", "-": "−", "*": "×", "/": "÷"}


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
        return OPERATIONS[term.sign](left, right), f"{first} {_SHOWN[term.sign]} {second}"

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
            for face, text in _faces(faces, compounds=pool.compounds):
                success = pool.test is not None and pool.test.passes(face)
                total += 0 if index not in kept else success if pool.test else face
                shown.append(f"~~{text}~~" if index not in kept else f"**{text}**" if success else text)
        return total, f"[{', '.join(shown)}]"


def _faces(rolled: list[int], *, compounds: bool) -> list[tuple[int, str]]:
    """What one die and its explosions count as, and how each is shown."""
    shown = [f"{face}{'!' * (count < len(rolled))}" for count, face in enumerate(rolled, 1)]
    if compounds and len(rolled) > 1:
        return [(sum(rolled), f"{sum(rolled)} ({'+'.join(shown)})")]
    return list(zip(rolled, shown, strict=True))


class PickedDice(NamedTuple):
    """The same source of chance, as the rules take it."""

    pick: Picker

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        return self.pick(range(1, sides + 1))
