"""Where dice come from. The rules never choose: their caller hands them a source."""

from collections.abc import Callable
from typing import Protocol

#: Returns a number from 0 up to, and not including, 1.
Chance = Callable[[], float]


class Dice(Protocol):
    def roll(self, roller: str, purpose: str, sides: int) -> int:
        """One die, from 1 to `sides`."""


class ChanceDice:
    """Dice drawn from a stream of chance, for simulations and tests."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        return int(self.chance() * sides) + 1


class NoDice:
    """For reading a fight: a question about it must never roll."""

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        raise RuntimeError(f"a {purpose} die was rolled while only looking at the fight")
