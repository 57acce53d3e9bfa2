"""What a simulation will play, as data that another process can be handed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from bot import rulebook_files
from bot.errors import refuse
from rules.core.house import restore_values
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.lab import bouts
from rules.lab.bouts import Corner, Tally


class House(Struct, frozen=True):
    """One set of house values: a name to show, and the changes from the rule set's defaults."""

    name: str
    changes: dict[str, Any] = {}


class Match(Struct, frozen=True):
    #: Its place among the plan's houses.
    house: int
    a: Corner
    b: Corner


class Plan(Struct, frozen=True, kw_only=True):
    ruleset: str
    #: The text of its file, if it is one.
    rulebook: str = ""
    houses: list[House]
    matches: list[Match]
    #: Every preset meets every other.
    matrix: bool = False
    options: dict[str, Any] = {}
    #: For each match.
    duels: int
    seed: int = 0

    @property
    def total(self) -> int:
        return self.duels * len(self.matches)

    def play(self, match: Match, numbers: range) -> Tally:
        """Each duel's luck depends on the seed and its number alone, so not on how the work is shared out."""
        referee, tally = referee_for(self.ruleset, self.rulebook, self.houses[match.house]), Tally()
        for number in numbers:
            chance = Random(f"{self.seed}/{number}").random
            tally.count(bouts.play(referee, match.a, match.b, self.options, chance, b_challenges=number % 2 == 1))
        return tally


def referee_for(ruleset: str, rulebook: str, house: House) -> Referee:
    return _referee(ruleset, rulebook, msgspec.json.encode(house.changes))


@lru_cache(maxsize=8)
def _referee(ruleset: str, rulebook: str, changes: bytes) -> Referee:
    rules = rulebook_files.played_under(ruleset, rulebook)
    return Referee(rules, restore_values(rules, msgspec.json.decode(changes)))


def preset_corner(words: Words, referee: Referee, preset: str, level: str) -> Corner:
    return Corner(words.name("preset", preset), referee.preset(preset), level, preset)


def every_pair(words: Words, referee: Referee, house: int, level: str) -> list[Match]:
    corners = [preset_corner(words, referee, each, level) for each in referee.values.presets]
    return [Match(house, a, b) for a, b in combinations(corners, 2)] or refuse("lab-one-preset")


def add_up(tallies: Sequence[Tally]) -> Tally:
    total = Tally()
    for each in tallies:
        total.add(each)
    return total
