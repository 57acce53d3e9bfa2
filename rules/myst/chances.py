"""The chances of every total and triple of an open-ended roll, laid out for quick sums."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.core import odds
from rules.core.rolls import Roll
from rules.myst.open_ended import Throw, bonus
from rules.myst.values import Triples

_ONE_TRIPLE = 1 / 1000
#: Totals rarer than this are left out. Together they weigh about 1 in 100,000.
_NEGLIGIBLE = 1e-6


class Run(NamedTuple):
    """Throws with the same triple, lowest total first, and the running sum of their chances from 0."""

    throws: tuple[Throw, ...]
    below: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Chances:
    """Compared by identity, so that what is worked out from one is cheap to look up again."""

    runs: tuple[Run, ...]


def _run(weighted: Iterable[tuple[Throw, float]]) -> Run:
    kept = [(thrown, chance) for thrown, chance in weighted if chance > _NEGLIGIBLE]
    return Run(tuple(thrown for thrown, _ in kept), (0.0, *accumulate(chance for _, chance in kept)))


@lru_cache(maxsize=512)
def certain(thrown: Throw) -> Chances:
    return Chances((_run([(thrown, 1.0)]),))


def of(triples: Triples, roll: Roll) -> Chances:
    return _chances(triples, Roll("", "", "", roll.count, roll.sides, explode=roll.explode), bonus(roll))


@lru_cache(maxsize=512)
def _chances(triples: Triples, dice: Roll, plus: int) -> Chances:
    plain, runs = dict(odds.spread(dice)), []
    for face in sorted({triples.breaks, triples.fails, triples.succeeds, *range(triples.answers_from, 11)}):
        spread = [(total, chance * _ONE_TRIPLE) for total, chance in odds.spread(dice, (face,) * 3)]
        runs.append(_run((Throw(total + plus, face), chance) for total, chance in spread))
        for total, chance in spread:
            plain[total] = plain.get(total, 0) - chance
    return Chances((_run((Throw(total + plus, 0), chance) for total, chance in plain.items()), *runs))


def each(chances: Chances) -> Iterator[tuple[Throw, float]]:
    for throws, below in chances.runs:
        for index, thrown in enumerate(throws):
            yield thrown, below[index + 1] - below[index]


def by_result(chances: Chances, result: Callable[[Throw], int]) -> Iterator[tuple[int, float]]:
    """The chance of each result. It must never fall as the total rises, so few throws need judging."""
    for throws, below in chances.runs:
        start, top = 0, result(throws[-1])
        while start < len(throws):
            found = result(throws[start]) if start < len(throws) - 1 else top
            end = len(throws) if found == top else bisect_right(throws, found, start, key=result)
            yield found, below[end] - below[start]
            start = end
