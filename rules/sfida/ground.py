"""Where fighters stand. The chapter needs distances and draws no map, so we use the crossroads."""

from rules.core import crossroads, ground
from rules.core.crossroads import exact, gap
from rules.core.ground import Ground
from rules.sfida.state import Fight, Fighter

_GROUND = Ground[Fighter](gap, ground.line_up_at_crossroads, ground.set_apart_at_crossroads)
enemies, line_up, set_distance = _GROUND.enemies, _GROUND.line_up, _GROUND.set_distance


def gap_after(one: Fighter, other: Fighter, metres: float) -> float:
    """The gap once `one` has walked so far towards `other`."""
    return max(0, exact(gap(one, other) - metres))


def enter(fight: Fight, fighter: Fighter) -> None:
    """Beside an ally, or else at the duel's distance from the nearest enemy."""
    if ally := ground.first_ally(fight, fighter):
        fighter.spot = ally.spot
    else:
        ground.send_home(fight, fighter)
        set_distance(fight, "distance", fighter)


def walk(fighter: Fighter, other: Fighter, metres: float) -> float:
    """Towards `other` and no further, or away if negative. Returns the metres covered, with their sign."""
    metres = min(metres, gap(fighter, other))
    fighter.spot = crossroads.walked(fighter, other, metres)
    return metres
