"""Who stands how far from whom. The book leaves movement to the Master, so all of this is the house's."""

from rules.core import crossroads
from rules.myst.state import Fight, Fighter


def gap(one: Fighter, other: Fighter) -> int:
    """Whole metres between two fighters; 0 is melee."""
    return int(crossroads.gap(one, other))


def nearest_enemy(fight: Fight, fighter: Fighter) -> Fighter | None:
    return min(fight.state.enemies_of(fighter), key=lambda enemy: gap(fighter, enemy), default=None)


def line_up(fight: Fight) -> None:
    """Puts each side at the duel's distance from every other."""
    for fighter in fight.state.fighters.values():
        fighter.spot = crossroads.home(fighter.side, fight.state.options.distance)


def stand_off(fight: Fight, fighter: Fighter) -> None:
    """Puts one fighter at the duel's distance from the nearest enemy."""
    if enemy := nearest_enemy(fight, fighter):
        crossroads.set_apart(fighter, enemy, fight.state.options.distance)


def enter(fight: Fight, fighter: Fighter) -> None:
    """A late fighter comes in beside an ally or, having none, at the duel's distance."""
    allies = [each for each in fight.state.standing() if each.side == fighter.side and each is not fighter]
    fighter.spot = allies[0].spot if allies else crossroads.home(fighter.side, 0)
    if not allies:
        stand_off(fight, fighter)


def close_in(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    fighter.spot = crossroads.walked(fighter, target, fight.values.approach_metres)
