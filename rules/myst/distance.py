"""Who stands how far from whom. The book leaves movement to the Master, so all of this is the house's."""

from rules.core import crossroads, ground
from rules.core.ground import Ground
from rules.myst.state import Fight, Fighter


def gap(one: Fighter, other: Fighter) -> int:
    """Whole metres between two fighters; 0 is melee."""
    return int(crossroads.gap(one, other))


_GROUND = Ground(gap, ground.line_up_at_crossroads, ground.set_apart_at_crossroads)
nearest_enemy, line_up, set_distance = _GROUND.nearest_enemy, _GROUND.line_up, _GROUND.set_distance


def enter(fight: Fight, fighter: Fighter) -> None:
    """A late fighter comes in beside an ally or, having none, at the duel's distance."""
    if ally := ground.first_ally(fight, fighter):
        fighter.spot = ally.spot
    else:
        fighter.spot = crossroads.home(fighter.side, 0)
        set_distance(fight, "distance", fighter)


def close_in(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    fighter.spot = crossroads.walked(fighter, target, fight.values.approach_metres)
