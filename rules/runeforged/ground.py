"""Where fighters stand (house): on the crossroads, within a ground that nobody can back out of."""

from rules.core import crossroads
from rules.core.crossroads import Spot, gap
from rules.runeforged.state import Fight, Fighter


def enemies_by_gap(fight: Fight, fighter: Fighter) -> list[tuple[float, str]]:
    """How far off each enemy is, and their id, nearest first."""
    gaps = [(gap(fighter, enemy), enemy.id) for enemy in fight.state.enemies_of(fighter)]
    return sorted(gaps, key=lambda each: each[0])


def enter(fight: Fight, fighter: Fighter) -> None:
    fighter.spot = crossroads.home(fighter.side, fight.state.options.distance)


def spot_after(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> Spot:
    """The spot reached by moving towards `other` or, if `metres` is negative, away as far as the ground's edge."""
    spot = crossroads.walked(fighter, other, metres)
    edge = max(fighter.spot.depth, fight.state.options.distance / 2 + fight.values.room)
    return Spot(spot.path, edge) if metres < 0 and spot.depth > edge else spot


def distance_changed(fight: Fight, key: str, fighter: Fighter | None) -> None:
    """The Fato sets all sides this far apart again, or one fighter this far from their nearest enemy."""
    if fighter is None:
        for each in fight.state.standing():
            enter(fight, each)
    elif enemies := enemies_by_gap(fight, fighter):
        crossroads.set_apart(fighter, fight.state.fighters[enemies[0][1]], fight.state.options.distance)
