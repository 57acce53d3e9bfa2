"""A map for rule sets whose books need distances and draw none.

Each side comes down its own path, and the paths meet at one crossing. With two sides that is a straight line, and
with more every side still starts equally far from every other.
"""

from typing import Protocol

from msgspec import Struct


class Spot(Struct, frozen=True, gc=False):
    """So many metres down a side's path from the crossing."""

    path: str = ""
    depth: float = 0.0


class Walker(Protocol):
    side: str
    spot: Spot


def exact(metres: float) -> float:
    """Drops the error of binary fractions, which could decide who is just in reach or tip a table's boundary."""
    return metres if metres % 0.25 == 0 else round(metres, 6)


def home(side: str, distance: float) -> Spot:
    """Where a side stands when all sides are this far apart."""
    return Spot(side, distance / 2)


def gap(one: Walker, other: Walker) -> float:
    here, there = one.spot, other.spot
    return exact(abs(here.depth - there.depth) if here.path == there.path else here.depth + there.depth)


def walked(walker: Walker, other: Walker, metres: float) -> Spot:
    """The spot reached by walking towards `other` and no further, or away if `metres` is negative."""
    here = walker.spot
    if metres >= gap(walker, other):
        return other.spot
    depth = here.depth + (metres if _is_further_down(walker, other) else -metres)
    if depth >= 0:
        return Spot(here.path, exact(depth))
    way_out = other.side if here.path == walker.side else walker.side
    return Spot(other.spot.path if metres > 0 else way_out, exact(-depth))


def _is_further_down(walker: Walker, other: Walker) -> bool:
    """Whether `other` lies away from the crossing. Of two on one spot, each has home at their back."""
    here, there = walker.spot, other.spot
    if here.path != there.path:
        return False
    return here.path != walker.side if there.depth == here.depth else there.depth > here.depth


def set_apart(walker: Walker, other: Walker, distance: float) -> None:
    walker.spot = walked(walker, other, gap(walker, other) - distance)
