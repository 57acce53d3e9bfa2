"""Where fighters stand (house): on the crossroads, within a ground that nobody can back out of."""

from rules.core import crossroads, ground
from rules.core.crossroads import Spot, gap
from rules.core.ground import Ground
from rules.runeforged.state import Fight, Fighter


def enemies_by_gap(fight: Fight, fighter: Fighter) -> list[tuple[float, str]]:
    """How far off each enemy is, and their id, nearest first."""
    return [(gap(fighter, enemy), enemy.id) for enemy in _GROUND.enemies(fight, fighter)]


def enter(fight: Fight, fighter: Fighter) -> None:
    ground.send_home(fight, fighter)


def spot_after(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> Spot:
    """The spot reached by moving towards `other` or, if `metres` is negative, away as far as the ground's edge."""
    spot = crossroads.walked(fighter, other, metres)
    edge = max(fighter.spot.depth, fight.state.options.distance / 2 + fight.values.room)
    return Spot(spot.path, edge) if metres < 0 and spot.depth > edge else spot


def _line_up(fight: Fight) -> None:
    for fighter in fight.state.standing():
        enter(fight, fighter)


_GROUND = Ground[Fighter](gap, _line_up, ground.set_apart_at_crossroads)
distance_changed = _GROUND.set_distance
