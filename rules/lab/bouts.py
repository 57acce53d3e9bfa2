"""Plays whole duels between two sheets, and counts how they went."""

from collections import Counter
from math import sqrt
from typing import Any, Final

from msgspec import Struct, field

from rules.core import engine
from rules.core.dice import Chance, ChanceDice
from rules.core.fight import AnyFight
from rules.core.referee import Referee
from rules.core.rulings import Entrant
from rules.lab import players

A: Final = "a"
B: Final = "b"
DRAW: Final = "draw"
#: The normal quantile of a 95% interval.
_Z = 1.959964


class Corner(Struct, frozen=True):
    """One side of a simulated duel."""

    name: str
    sheet: dict[str, Any]
    level: str = "random"
    #: The key of the preset that the sheet is, if any.
    preset: str = ""


def play(
    referee: Referee, a: Corner, b: Corner, options: dict[str, Any], chance: Chance, *, b_challenges: bool = False
) -> AnyFight:
    """The finished fight. Each fighter's id and side is `A` or `B`."""
    corners, dice = {A: a, B: b}, ChanceDice(chance)
    entrants = [Entrant(side, side, corners[side].sheet, npc=True) for side in ((B, A) if b_challenges else (A, B))]
    opening = referee.start(entrants, options, dice)
    fight = referee.fight(opening.state, dice)
    fight.events += opening.events
    while decisions := engine.run(fight, referee.catalogue):
        level = corners[decisions[0].fighter].level
        referee.ruleset.answer(fight, players.answer(level, referee, fight.state, decisions[0], chance))
    return fight


class Tally(Struct):
    """Counts only, so that tallies add up to the same in any order."""

    wins: dict[str, int] = field(default_factory=lambda: {A: 0, B: 0, DRAW: 0})
    challenger_wins: int = 0
    #: The duels that ended in each way: by how the loser went out, or why nobody won.
    endings: dict[str, int] = {}
    #: The duels of each length, in exchanges. An exchange is one attack with its outcome.
    lengths: dict[int, int] = {}
    rounds: int = 0
    #: All the damage that each side took.
    damage: dict[str, int] = field(default_factory=lambda: {A: 0, B: 0})

    @property
    def duels(self) -> int:
        return sum(self.wins.values())

    def count(self, fight: AnyFight) -> None:
        state = fight.state
        winner = state.ending.winner
        ending = (winner and state.fighters[B if winner == A else A].out) or state.ending.reason
        length = sum(1 for event in fight.events if event.blow)
        self.wins[winner or DRAW] += 1
        self.challenger_wins += winner == next(iter(state.fighters))
        self.endings[ending] = self.endings.get(ending, 0) + 1
        self.lengths[length] = self.lengths.get(length, 0) + 1
        self.rounds += state.round
        for side in (A, B):
            self.damage[side] += state.fighters[side].damage

    def add(self, other: "Tally") -> None:
        self.challenger_wins += other.challenger_wins
        self.rounds += other.rounds
        for name in ("wins", "endings", "lengths", "damage"):
            total = Counter(getattr(self, name))
            total.update(getattr(other, name))
            setattr(self, name, dict(sorted(total.items())))

    def length_at(self, share: float) -> int:
        """The length that this share of the duels did not exceed."""
        seen = 0
        for length in sorted(self.lengths):
            seen += self.lengths[length]
            if seen >= share * self.duels:
                return length
        return 0

    @property
    def mean_length(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.duels


def interval(wins: int, duels: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. Unlike the plain one, it stays honest near 0 and 1."""
    rate, pull = wins / duels, _Z**2 / duels
    middle = (rate + pull / 2) / (1 + pull)
    half = _Z * sqrt(rate * (1 - rate) / duels + pull / (4 * duels)) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)
