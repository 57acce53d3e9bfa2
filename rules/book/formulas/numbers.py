"""Exact numbers, and the ways to round them."""

import math
from collections.abc import Callable
from fractions import Fraction

Number = int | Fraction
Rounding = Callable[[Number], Number]

ROUNDINGS: dict[str, Rounding] = {
    "down": math.floor,
    "up": math.ceil,
    "nearest": lambda number: math.floor(number + Fraction(1, 2)),
    "towards_zero": math.trunc,
    "never": lambda number: number,
}


def exact(value: float) -> Number:
    """A sheet's 0.1 is a tenth, and not the binary fraction nearest to it."""
    return int(value) if value == int(value) else Fraction(str(value))
