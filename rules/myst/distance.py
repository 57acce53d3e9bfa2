"""Who stands how far from whom. The book leaves movement to the Master, so all of this is the house's."""

from rules.core import crossroads, ground
from rules.core.ground import Ground
from rules.myst.state import Fight, Fighter
from rules.myst.values import Weapon


def gap(one: Fighter, other: Fighter) -> int:
    """Whole metres between two fighters; 0 is melee."""
    return int(crossroads.gap(one, other))


def in_melee(one: Fighter, other: Fighter) -> bool:
    return not (one.clear or other.clear or gap(one, other))


def is_engaged(fight: Fight, fighter: Fighter) -> bool:
    return any(in_melee(fighter, enemy) for enemy in fight.state.enemies_of(fighter))


def reaches(weapon: Weapon, fighter: Fighter, target: Fighter) -> bool:
    """The step back of breaking off is room enough for any missile, and too little to escape a melee attack."""
    metres = gap(fighter, target)
    return weapon.hits_at(metres) or (not metres and (fighter.clear or target.clear))


_GROUND = Ground(gap, ground.line_up_at_crossroads, ground.set_apart_at_crossroads)
enemies, nearest_enemy = _GROUND.enemies, _GROUND.nearest_enemy
line_up, set_distance = _GROUND.line_up, _GROUND.set_distance


def enter(fight: Fight, fighter: Fighter) -> None:
    """A late fighter comes in beside an ally or, having none, at the duel's distance."""
    if ally := ground.first_ally(fight, fighter):
        fighter.spot = ally.spot
    else:
        fighter.spot = crossroads.home(fighter.side, 0)
        set_distance(fight, "distance", fighter)
