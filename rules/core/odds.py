"""The evaluator that turns a roll into exact chances."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import comb

from msgspec import Struct

from rules.core.rolls import Roll, succeeds, total_of

log = logging.getLogger(__name__)

#: No odds are worked out for a roll with more dice than this, or with more faces on them all.
MOST_DICE, MOST_FACES = 150, 1500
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


class TooCostly(Exception):
    """The exact odds of a roll would take too long to work out."""


def if_affordable(forecast: Callable[[], Forecast | None]) -> Forecast | None:
    """Odds are a help and never a rule, so those that cost too much, or fail, are left out."""
    try:
        return forecast()
    except TooCostly:
        return None
    except Exception:
        log.exception("Odds could not be worked out, and are left out.")
        return None


def spread(roll: Roll, first: tuple[int, ...] = ()) -> Spread:
    """Each total with its chance, lowest first. `first` fixes the leading faces of dice that are summed."""
    if roll.count > MOST_DICE or roll.count * roll.sides > MOST_FACES:
        raise TooCostly
    count = roll.count - len(first) + (first.count(roll.sides) if roll.explode else 0)
    totals: defaultdict[int, float] = defaultdict(float)
    extra = roll.explode and roll.explode - first.count(roll.sides)
    for dice_worth, chance in _dice_spread(count, roll.sides, _lowest_success(roll), extra, roll.keep, roll.kept):
        totals[total_of(roll, dice_worth + sum(first))] += chance
    return tuple(sorted(totals.items()))


def _lowest_success(roll: Roll) -> int:
    """The face from which as many succeed as do under the roll's own comparison."""
    if roll.counts == ">=":
        return roll.success
    return roll.sides + 1 - sum(succeeds(roll, face) for face in range(1, roll.sides + 1))


def mean(roll: Roll) -> float:
    return sum(total * chance for total, chance in spread(roll))


def at_least(roll: Roll, needed: int) -> float:
    return sum(chance for total, chance in spread(roll) if total >= needed)


@lru_cache(maxsize=1024)
def _dice_spread(count: int, sides: int, success: int, explode: int, keep: str, kept: int) -> Spread:
    # Importing icepool is slow, and most commands never need it.
    import icepool

    if count == 0:
        return ((0, 1.0),)

    def pool(dice: int, faces: int) -> "icepool.Die[int]":
        if dice == 0:
            return icepool.Die([0])
        die = icepool.d(faces).map(lambda face: int(face >= success)) if success else icepool.d(faces)
        return dice @ die if keep == "all" else (die.highest if keep == "best" else die.lowest)(dice, kept)

    totals: defaultdict[int, float] = defaultdict(float)
    for weight, highest, lower, free in _explosions(count, sides, explode):
        dice = pool(lower, sides - 1) + pool(free, sides) + highest * (1 if success else sides)
        for outcome, quantity in dice.items():
            totals[int(outcome)] += weight * (quantity / dice.denominator())
    return tuple(sorted(totals.items()))


def _explosions(count: int, sides: int, most: int) -> Iterator[tuple[float, int, int, int]]:
    """Each way that summed dice can add others, up to `most` for the whole roll.

    It gives the chance, the dice that showed the highest face and added one, those that showed a lower face, and
    those rolled once no more could be added.
    """
    if not most:
        yield 1.0, 0, 0, count
        return
    high, low, left = 1 / sides, 1 - 1 / sides, 1.0
    for added in range(most):
        weight = comb(added + count - 1, added) * high**added * low**count
        yield weight, added, count, 0
        if (left := left - weight) < NEGLIGIBLE:
            return
    for settled in range(count):
        yield comb(most - 1 + settled, settled) * high**most * low**settled, most, settled, count - settled
