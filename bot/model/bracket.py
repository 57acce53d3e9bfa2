"""Who meets whom in a tournament, and what the results come to. Entrants are known by their seeds, 1 being the best.

Only facts are stored: a match's duel, its result, and who has left. Pairings, walkovers, the table and the champion
are worked out from those each time, so a changed result needs no repair.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.model.ids import DuelId

Format = Literal["elimination", "round_robin"]
#: `absent` is a fighter who stayed busy in another duel, and `walkover` one who left before the match began.
How = Literal["fight", "draw", "abandoned", "organiser", "absent", "walkover"]

FEWEST = 3
MOST: dict[Format, int] = {"elimination": 64, "round_robin": 24}
WIN, DRAW = 3, 1


class Verdict(Struct, frozen=True, omit_defaults=True):
    #: None only in a round robin.
    winner: int | None
    how: How


class Match(Struct, omit_defaults=True):
    number: int
    round: int
    #: Its place in the round, from 0, counting the byes.
    place: int
    #: Each corner is a seed or, if negative, the match whose winner comes to it.
    corners: tuple[int, int]
    duel: DuelId | None = None
    verdict: Verdict | None = None
    #: The organiser has fixed the verdict, whatever becomes of the duel.
    pinned: bool = False
    #: When a fighter who is busy in another duel forfeits it.
    forfeit_at: float | None = None
    #: Until when its fighters' next matches wait for a Fato to undo this one.
    held_until: float | None = None

    @property
    def is_live(self) -> bool:
        return self.duel is not None and self.verdict is None

    def wipe(self) -> None:
        self.duel, self.verdict, self.pinned, self.forfeit_at, self.held_until = None, None, False, None, None


class Line(NamedTuple):
    """One entrant's line in a round robin's table."""

    seed: int
    won: int
    drawn: int
    lost: int
    points: int


class Bracket(Struct):
    format: Format
    size: int
    matches: list[Match]
    #: Those who have left, in the order in which they did.
    left: list[int] = []

    @property
    def rounds(self) -> int:
        return self.matches[-1].round

    def match(self, number: int) -> Match:
        return self.matches[number - 1]

    def corner(self, corner: int) -> int | None:
        """Who stands in it, once that is known."""
        return corner if corner > 0 else self.winner(self.match(-corner))

    def pair(self, match: Match) -> tuple[int, ...]:
        """Its two fighters, or as many of them as are known."""
        return tuple(filter(None, map(self.corner, match.corners)))

    def verdict(self, match: Match) -> Verdict | None:
        """Its result. Someone who has left gives a walkover, and if both have, the last to go is taken through."""
        if match.verdict or match.duel or not self.left:
            return match.verdict
        pair = self.pair(match)
        gone = [each for each in self.left if each in pair]
        if len(pair) < 2 or not gone:
            return None
        if len(gone) == 2 and self.format == "round_robin":
            return Verdict(None, "walkover")
        return Verdict(sum(pair) - gone[0], "walkover")

    def winner(self, match: Match) -> int | None:
        verdict = self.verdict(match)
        return verdict.winner if verdict else None

    def live(self) -> list[Match]:
        return [each for each in self.matches if each.is_live]

    def ready(self) -> list[Match]:
        """The matches that have both fighters, and neither a duel nor a result."""
        return [each for each in self.matches if not (each.duel or self.verdict(each)) and len(self.pair(each)) == 2]

    def onward(self, match: Match) -> Iterator[Match]:
        """The matches that its winner would go through."""
        for later in self.matches[match.number :]:
            if -match.number in later.corners:
                yield (match := later)

    def built_on(self, match: Match) -> list[Match]:
        """The later matches that have begun, or been decided, with its winner in them."""
        return [each for each in self.onward(match) if each.duel or each.verdict]

    def in_the_way(self, match: Match) -> list[Match]:
        """What keeps its duel from being reopened: matches built on it, and those that its fighters are now in."""
        pair = set(self.pair(match))
        busy = [each for each in self.live() if each is not match and pair & set(self.pair(each))]
        return self.built_on(match) or busy

    def undecided(self, match: Match, how: How) -> Verdict:
        """The result of a match that nobody won. A bracket needs someone, and takes the better seed."""
        return Verdict(min(self.pair(match)) if self.format == "elimination" else None, how)

    def record(self, match: Match, verdict: Verdict | None) -> list[Match]:
        """Sets a result, or takes it back. Returns the matches that rested on the old winner, which are wiped."""
        changed = self.winner(match) != (verdict.winner if verdict else None)
        fallen = self.built_on(match) if changed else []
        for each in self.onward(match) if changed else ():
            each.wipe()
        match.verdict, match.forfeit_at, match.held_until = verdict, None, None
        return fallen

    def withdraw(self, seed: int) -> None:
        if seed not in self.left:
            self.left.append(seed)

    def is_in(self, seed: int) -> bool:
        """Whether they have a match under way or still to come."""
        return seed not in self.left and any(seed in self.pair(each) for each in self.matches if not self.verdict(each))

    @property
    def champion(self) -> int | None:
        if self.format == "elimination":
            return self.winner(self.matches[-1])
        return self.table()[0].seed if all(map(self.verdict, self.matches)) else None

    def table(self) -> list[Line]:
        """By points; then by points among those who are level, by wins, and by seed. Whoever left comes last."""
        lines = self._lines(range(1, self.size + 1))
        among: dict[int, int] = {}
        for points in {each.points for each in lines}:
            level = [each.seed for each in lines if each.points == points and each.seed not in self.left]
            among |= {each.seed: each.points for each in self._lines(level)}
        stayed = [each for each in lines if each.seed not in self.left]
        stayed.sort(key=lambda each: (-each.points, -among[each.seed], -each.won, each.seed))
        return [*stayed, *(lines[seed - 1] for seed in reversed(self.left))]

    def _lines(self, seeds: Collection[int]) -> list[Line]:
        """Counts the matches between these entrants. One that both let go is a loss for both."""
        tally: Counter[tuple[int, str]] = Counter()
        for match in self.matches:
            if all(each in seeds for each in match.corners) and (verdict := self.verdict(match)):
                otherwise = "drawn" if verdict.how == "draw" else "lost"
                tally.update((each, "won" if each == verdict.winner else otherwise) for each in match.corners)
        counts = ((seed, tally[seed, "won"], tally[seed, "drawn"], tally[seed, "lost"]) for seed in seeds)
        return [Line(seed, won, drawn, lost, WIN * won + DRAW * drawn) for seed, won, drawn, lost in counts]


def drawn_up(format_: Format, size: int) -> Bracket:
    return Bracket(format_, size, list(_elimination(size) if format_ == "elimination" else _round_robin(size)))


def _elimination(size: int) -> Iterator[Match]:
    """The best seeds get the byes, and meet each other as late as can be."""
    corners, numbers = [1], count(1)
    while len(corners) < size:
        corners = [each for seed in corners for each in (seed, 2 * len(corners) + 1 - seed)]
    for round_ in range(1, len(corners).bit_length()):
        pairs, corners = list(zip(corners[::2], corners[1::2], strict=True)), []
        for place, pair in enumerate(pairs):
            if pair[1] > size:
                corners.append(pair[0])
            else:
                yield (match := Match(next(numbers), round_, place, pair))
                corners.append(-match.number)


def _round_robin(size: int) -> Iterator[Match]:
    """The circle method: one stays put and the rest turn. With an odd number, each rests for a round."""
    circle, numbers = list(range(1, size + size % 2 + 1)), count(1)
    for round_ in range(1, len(circle)):
        for place in range(len(circle) // 2):
            one, other = sorted((circle[place], circle[-1 - place]))
            if other <= size:
                # Some rule sets favour whoever enters first, so each entrant does in half their matches.
                yield Match(next(numbers), round_, place, (one, other) if (one + other) % 2 else (other, one))
        circle.insert(1, circle.pop())
