"""A pool: health, mana, an armour that wears out. A fighter's state holds only what each has lost."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rules.book.formulas.moment import Formula, Moment, OnPaper
from rules.book.formulas.nodes import NOTHING
from rules.book.formulas.numbers import Rounding


@dataclass(eq=False)
class Pool:
    key: str
    #: The first pool is the core's health, and what it has lost is the fighter's `damage`.
    is_health: bool
    vital: bool
    rounding: Rounding
    every: int = 1
    size: Formula = field(default_factory=lambda: Formula(NOTHING))
    start: Formula | None = None
    regain: Formula | None = None
    #: The pools that blows use up first, and the one that takes what this one cannot.
    shields: list["Pool"] = field(default_factory=list)
    overflow: "Pool | None" = None

    def __post_init__(self) -> None:
        self.sizes = lru_cache(maxsize=64)(self._sizes)

    def _sizes(self, sheet: Any) -> tuple[int, int]:
        """Its size on a sheet, and what it starts at."""
        at = Moment(self.rounding, None, OnPaper(sheet))
        full = at.number(self.size, low=int(self.is_health))
        return full, full if self.start is None else at.number(self.start, 0, full)

    def _sizes_of(self, fighter: Any) -> tuple[int, int]:
        own = self.is_health and fighter.own_health
        return (own, own) if own else self.sizes(fighter.sheet)

    def full(self, fighter: Any) -> int:
        return self._sizes_of(fighter)[0]

    def left(self, fighter: Any) -> int:
        lost: int = fighter.damage if self.is_health else fighter.spent.get(self.key, 0)
        return self._sizes_of(fighter)[1] - lost

    def change(self, fighter: Any, amount: int) -> int:
        """Adds to it or takes from it, as far as it goes, and gives the change. Health alone can go below 0."""
        left = self.left(fighter)
        is_bottomless = self.is_health and self.overflow is None
        change = min(amount, max(0, self.full(fighter) - left))
        change = change if is_bottomless else max(change, -max(0, left))
        if self.is_health:
            fighter.damage -= change
        elif change:
            fighter.spent[self.key] = fighter.spent.get(self.key, 0) - change
        return change
