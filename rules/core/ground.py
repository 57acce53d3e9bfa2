"""What every map shares: who is nearest, how the sides line up, and how a Fato sets the distance."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from rules.core import crossroads
from rules.core.fight import AnyFight
from rules.core.state import FighterT


@dataclass(frozen=True)
class Ground(Generic[FighterT]):
    """A rule set's map, as the three things in which maps differ."""

    #: How far apart two fighters are, in the rule set's own unit.
    gap: Callable[[FighterT, FighterT], float]
    #: Puts the sides at the duel's distance from each other.
    line_up: Callable[[AnyFight], None]
    #: Moves the first fighter to the duel's distance from the second.
    set_apart: Callable[[AnyFight, FighterT, FighterT], None]

    def enemies(self, fight: AnyFight, fighter: FighterT) -> list[FighterT]:
        """The nearest first. Of two equally near, the one who entered first."""
        enemies: list[FighterT] = fight.state.enemies_of(fighter)
        if len(enemies) > 1:
            enemies.sort(key=lambda enemy: self.gap(fighter, enemy))
        return enemies

    def nearest_enemy(self, fight: AnyFight, fighter: FighterT) -> FighterT | None:
        return next(iter(self.enemies(fight, fighter)), None)

    def set_distance(self, fight: AnyFight, option: str, fighter: FighterT | None) -> None:
        """A Fato's ruling on the distance: between all the sides, or between one fighter and their nearest enemy."""
        if option != "distance" or not fight.state.standing():
            return
        if fighter is None:
            self.line_up(fight)
        elif enemy := self.nearest_enemy(fight, fighter):
            self.set_apart(fight, fighter, enemy)


def first_ally(fight: AnyFight, fighter: FighterT) -> FighterT | None:
    """The one beside whom a late fighter comes in."""
    return next((each for each in fight.state.standing() if each.side == fighter.side and each is not fighter), None)


def places_in_line(fighters: list[FighterT]) -> list[tuple[FighterT, int]]:
    """Each fighter with their side's place on a line, counted from 0 in the order in which the sides entered."""
    sides = list(dict.fromkeys(fighter.side for fighter in fighters))
    return [(fighter, sides.index(fighter.side)) for fighter in fighters]


def line_up_at_crossroads(fight: AnyFight) -> None:
    for fighter in fight.state.fighters.values():
        send_home(fight, fighter)


def send_home(fight: AnyFight, fighter: Any) -> None:
    fighter.spot = crossroads.home(fighter.side, fight.state.options.distance)


def set_apart_at_crossroads(fight: AnyFight, fighter: Any, enemy: Any) -> None:
    crossroads.set_apart(fighter, enemy, fight.state.options.distance)
