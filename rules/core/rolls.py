"""A roll as data, and the evaluator that rolls it. `odds` is the one that turns it into chances."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from rules.core.dice import Dice

Source = Literal["book", "site", "house", "sheet", "fato"]
BOOK: Final = "book"
SITE: Final = "site"
HOUSE: Final = "house"
SHEET: Final = "sheet"

DICE_PATTERN = r"^([1-9]|10)d([2-9]|[1-9][0-9]|100)([+-][0-9]{1,2})?$"


class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    """A named number in a roll, worded by `term-<key>` or `name-<key>`."""

    key: str
    value: int
    source: Source
    #: Whose sheet it comes from, when not the roller's: it is masked if that sheet is hidden.
    of: str = ""
    #: The Fato's modifier that it stands for.
    ruling: int = 0
    #: Which of that ruling's modifiers, when it gave several.
    part: int = 0


class Scale(Struct, frozen=True, gc=False):
    """Multiplies a total by `times / over`, rounding down. Worded like a term."""

    key: str
    times: int
    over: int
    source: Source


class Roll(Struct, frozen=True, omit_defaults=True, gc=False):
    """Dice and terms that make a total. With no dice it is a plain sum, such as a difficulty."""

    by: str
    #: Which of the roller's dice it draws.
    purpose: str
    #: Worded by `roll-<label>` or `name-<label>`.
    label: str
    count: int = 0
    sides: int = 0
    terms: tuple[Term, ...] = ()
    #: How `count` came about, for a pool of dice.
    pool: tuple[Term, ...] = ()
    #: If set, the dice are worth one for each face at or over it, not their sum.
    success: int = 0
    #: How many further dice the highest face may add.
    explode: int = 0
    keep: Literal["all", "best", "worst"] = "all"
    scales: tuple[Scale, ...] = ()
    floor: int | None = None
    #: The total that it must reach or, with `under`, not exceed.
    needs: int | None = None
    under: bool = False
    #: How many of the best or worst dice count.
    kept: int = 1
    #: How a face must compare with `success`.
    counts: Literal[">=", "<=", "="] = ">="
    #: A die and those that it added count as one face.
    compounds: bool = False


class Rolled(Struct, frozen=True, gc=False):
    roll: Roll
    faces: tuple[int, ...]
    total: int


class Tested(NamedTuple):
    """How a test went: the verdict, the two numbers compared, and the working."""

    passed: bool
    total: int
    needed: int
    working: tuple[Rolled, ...]

    @classmethod
    def of(cls, *working: Rolled) -> "Tested":
        """Goes by what the last roll `needs`."""
        total, roll = working[-1].total, working[-1].roll
        assert roll.needs is not None
        return cls(total <= roll.needs if roll.under else total >= roll.needs, total, roll.needs, working)


def evaluate(roll: Roll, dice: Dice) -> Rolled:
    faces = [dice.roll(roll.by, roll.purpose, roll.sides) for _ in range(roll.count)]
    if roll.explode:
        while len(faces) - roll.count < min(faces.count(roll.sides), roll.explode):
            faces.append(dice.roll(roll.by, roll.purpose, roll.sides))
    return Rolled(roll, tuple(faces), total_of(roll, worth(roll, faces)))


def worth(roll: Roll, faces: Sequence[int]) -> int:
    """What the dice alone come to."""
    if roll.keep != "all" or roll.compounds:
        dice = sorted(with_explosions(roll, faces), key=sum, reverse=roll.keep == "best")
        kept = dice if roll.keep == "all" else dice[: roll.kept]
        faces = list(map(sum, kept)) if roll.compounds else [face for die in kept for face in die]
    return len([face for face in faces if succeeds(roll, face)]) if roll.success else sum(faces)


def succeeds(roll: Roll, face: int) -> bool:
    if roll.counts == ">=":
        return face >= roll.success
    return face <= roll.success if roll.counts == "<=" else face == roll.success


def with_explosions(roll: Roll, faces: Sequence[int]) -> list[list[int]]:
    """Each die with those that it added. Added dice go to the dice that exploded, in the order that they did."""
    dice = [[face] for face in faces[: roll.count]]
    waiting = [die for die in dice if die[0] == roll.sides]
    for face, die in zip(faces[roll.count :], waiting, strict=False):
        die.append(face)
        if face == roll.sides:
            waiting.append(die)
    return dice


def total_of(roll: Roll, dice_worth: int) -> int:
    """The dice plus the terms, then each scale in order, then the floor."""
    total = dice_worth
    for term in roll.terms:
        total += term.value
    for scale in roll.scales:
        total = total * scale.times // scale.over
    return total if roll.floor is None or total > roll.floor else roll.floor


@cache
def parse_dice(text: str) -> tuple[int, int, int]:
    """The count, sides and bonus of a weapon's dice, such as `1d6+1`."""
    found = re.match(DICE_PATTERN, text)
    if found is None:
        raise ValueError(f"not dice: {text!r}")
    return int(found[1]), int(found[2]), int(found[3] or 0)
