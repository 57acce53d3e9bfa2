"""Works a formula out for every way in which its dice can fall, with the exact chance of each."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar

from rules.book.formulas.moment import Moment, Throw
from rules.book.formulas.nodes import NOTHING, POOL_OF_DICE
from rules.book.limits import MAX_ODDS_EFFORT
from rules.core import odds
from rules.core.odds import TooCostly
from rules.core.rolls import BOOK, Roll, Term

ResultT = TypeVar("ResultT", bound=Hashable)

#: The most dice times sides whose spread is worked out; fewer where some are kept or explode.
_MOST_SUMMED, _MOST_OTHERWISE = 600, 120


@lru_cache(maxsize=1024)
def _spread(roll: Roll) -> odds.Spread:
    is_mixed = roll.keep != "all" and (roll.explode or roll.success)
    is_odd = roll.compounds or (roll.explode and roll.success and (roll.counts != ">=" or roll.success > roll.sides))
    most = _MOST_OTHERWISE if roll.explode or roll.keep != "all" else _MOST_SUMMED
    if is_mixed or is_odd or (roll.count > 1 and roll.count * roll.sides > max(most, 200 * (roll.count == 2))):
        raise TooCostly
    return odds.spread(roll)


class Imagined(Moment):
    """Its dice fall each way in turn. It keeps no working."""

    _path: list[int]
    _widths: list[int]
    _chance: float

    def spend(self, steps: int) -> None:
        self.effort += steps
        if self.effort > MAX_ODDS_EFFORT:
            raise TooCostly

    def ways(self, work: Callable[[], ResultT]) -> list[tuple[ResultT, float]]:
        """Each result that `work` can give. The path counts up like an odometer, a place for each throw."""
        found: defaultdict[ResultT, float] = defaultdict(float)
        self._path = []
        while True:
            self._widths, self._chance = [], 1.0
            result = work()
            found[result] += self._chance
            self.spend(5)
            while self._path and self._path[-1] + 1 == self._widths[len(self._path) - 1]:
                self._path.pop()
            if not self._path:
                return list(found.items())
            self._path[-1] += 1

    def throw_apart(self, roll: Roll, label: str) -> int:
        spread, place = _spread(roll), len(self._widths)
        if place == len(self._path):
            self._path.append(0)
            self.spend(len(spread))
        self._widths.append(len(spread))
        worth, chance = spread[self._path[place]]
        self._chance *= chance
        self.first = self.first or (worth, (), roll.sides)
        return worth

    def total(self, throw: Throw) -> int:
        self.begin(throw.formula, throw.role, throw.purpose)
        as_dice = POOL_OF_DICE in throw.formula.node.reads
        self.extra_dice, self.first = self.bonus_terms(throw) if as_dice else (), None
        total, first = self.whole(throw.formula.node.value(self)), self.first
        total += sum(term.value for term in (self.extra_dice if as_dice else self.bonus_terms(throw)))
        self.extra_dice, self.first = (), first
        return total if throw.floor is None else max(throw.floor, total)

    def bonus_terms(self, throw: Throw) -> tuple[Term, ...]:
        if throw.bonus is NOTHING and not throw.ruled:
            return ()
        self.effort += throw.bonus.steps
        value = self.whole(throw.bonus.value(self)) + sum(term.value for term in throw.ruled)
        return (Term("base", throw.sign * value, BOOK),) if value else ()
