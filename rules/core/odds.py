"""The evaluator that turns a roll into exact chances."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from rules.core.rolls import Roll, total_of

#: Open-ended dice are followed until what is left out of one roll weighs less than this.
NEGLIGIBLE = 1e-7

Spread = tuple[tuple[int, float], ...]


class Forecast(Struct, frozen=True):
    """What a move can expect against the fighter `against`.

    For an attack: the chance that at least one of its blows lands and the mean damage dealt, given that
    it is delivered and met with the target's safe defence. For a defence: the chance that no blow it
    answers lands, and the mean damage taken from them.
    """

    chance: float
    damage: float
    against: str


def spread(roll: Roll, first: tuple[int, ...] = ()) -> Spread:
    """Each total with its chance, lowest first. `first` fixes the leading faces of dice that are summed."""
    count = roll.count - len(first) + (first.count(roll.sides) if roll.explode else 0)
    totals: defaultdict[int, float] = defaultdict(float)
    extra = roll.explode and roll.explode - first.count(roll.sides)
    for dice_worth, chance in _dice_spread(count, roll.sides, roll.success, extra, roll.keep):
        totals[total_of(roll, dice_worth + sum(first))] += chance
    return tuple(sorted(totals.items()))


def mean(roll: Roll) -> float:
    return sum(total * chance for total, chance in spread(roll))


def at_least(roll: Roll, needed: int) -> float:
    return sum(chance for total, chance in spread(roll) if total >= needed)


@lru_cache(maxsize=1024)
def _dice_spread(count: int, sides: int, success: int, explode: int, keep: str) -> Spread:
    # Importing icepool is slow, and most commands never need it.
    import icepool

    if count == 0:
        return ((0, 1.0),)
    die = icepool.d(sides)
    if explode:
        die = die.explode(depth=explode)
    if success:
        die = die.map(lambda face: int(face >= success))
    dice = count @ die if keep == "all" else (die.highest if keep == "best" else die.lowest)(count)
    chances = [(int(outcome), quantity / dice.denominator()) for outcome, quantity in dice.items()]
    dropped = 0.0
    while explode and (dropped := dropped + chances[-1][1]) < NEGLIGIBLE:
        chances.pop()
    return tuple(chances)
