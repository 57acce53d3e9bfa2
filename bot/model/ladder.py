"""Ratings, as a function of the results that stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.model.record import Standing
from bot.now import HOUR

#: A result counts half as much for each time that the same two players had it within so many days before.
REPEAT_DAYS = 90
#: Points are the skill that a character surely has, on a scale where a newcomer stands at `START`.
START, SCALE = 1000, 40

_MODEL = PlackettLuce()
_RANKS = {"won": 1.0, "drawn": 2.0, "lost": 3.0}


@dataclass
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def sure_skill(self) -> float:
        return self.mu - 3 * self.sigma

    @property
    def points(self) -> int:
        return round(START + SCALE * self.sure_skill)


class Rung(NamedTuple):
    character: int
    owner: int
    name: str
    rating: Rating


class Ladder(NamedTuple):
    ruleset: str
    #: From 1, and how many there have been.
    season: int
    seasons: int
    rungs: list[Rung]


class Tally:
    """Each character's rating after the results so far."""

    def __init__(self) -> None:
        self.ratings: defaultdict[int, Rating] = defaultdict(Rating)
        self._repeats = _Repeats()

    def add(self, standings: Sequence[Standing]) -> None:
        """Counts more duels, in the order in which they ended."""
        for sides in _contests(standings):
            # Someone who was erased is a newcomer each time.
            teams = [[self.ratings[each.character] if each.character else Rating() for each in side] for side in sides]
            _rate(teams, [side[0].outcome for side in sides], self._repeats.weigh(sides))


def _contests(standings: Sequence[Standing]) -> Iterator[list[list[Standing]]]:
    """The sides of each duel that counts."""
    counting = (each for each in standings if not each.training and each.outcome != "void")
    for _, fighters in groupby(counting, lambda each: each.duel):
        sides = defaultdict(list)
        for each in fighters:
            sides[each.side].append(each)
        if len(sides) > 1:
            yield list(sides.values())


def _rate(teams: list[list[Rating]], outcomes: Sequence[str], weight: float) -> None:
    before = [[_MODEL.rating(each.mu, each.sigma) for each in team] for team in teams]
    after = _MODEL.rate(before, ranks=[_RANKS[each] for each in outcomes])
    for team, moved, outcome in zip(teams, after, outcomes, strict=True):
        for rating, new in zip(team, moved, strict=True):
            rating.mu += weight * (new.mu - rating.mu)
            rating.sigma += weight * (new.sigma - rating.sigma)
            setattr(rating, outcome, getattr(rating, outcome) + 1)


class _Repeats:
    """Remembers who beat whom by player, so that a new character is no new opponent."""

    def __init__(self) -> None:
        self._times: defaultdict[tuple[int | None, int | None, str], list[float]] = defaultdict(list)

    def weigh(self, sides: list[list[Standing]]) -> float:
        """How much this duel counts, from 1 down. It is then remembered."""
        fighters, at = [each for side in sides for each in side], sides[0][0].ended_at
        opposed = ((one, other) for one, other in product(fighters, fighters) if one.side != other.side)
        meetings = dict.fromkeys((one.user, other.user, one.outcome) for one, other in opposed if one.outcome != "lost")
        for key in meetings:
            self._times[key] = [*(each for each in self._times[key] if at - each < REPEAT_DAYS * 24 * HOUR), at]
        return fmean([0.5 ** (len(self._times[key]) - 1) for key in meetings] or [0])
