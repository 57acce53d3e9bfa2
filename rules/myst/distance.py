"""Who stands how far from whom. The book leaves movement to the Master, so all of this is the house's."""

from rules.myst.state import Fight, Fighter, Place


def gap(one: Fighter, other: Fighter) -> int:
    """Metres between two fighters; 0 is melee."""
    here, there = one.place, other.place
    return int(abs(here.out - there.out) if here.road == there.road else here.out + there.out)


def nearest_enemy(fight: Fight, fighter: Fighter) -> Fighter | None:
    return min(fight.state.enemies_of(fighter), key=lambda enemy: gap(fighter, enemy), default=None)


def line_up(fight: Fight) -> None:
    """Puts each side at the duel's distance from every other."""
    for fighter in fight.state.fighters.values():
        fighter.place = Place(fighter.side, fight.state.options.distance / 2)


def stand_off(fight: Fight, fighter: Fighter) -> None:
    """Puts one fighter at the duel's distance from the nearest enemy."""
    if enemy := nearest_enemy(fight, fighter):
        fighter.place = _along(enemy.place, fighter.side, fight.state.options.distance)


def enter(fight: Fight, fighter: Fighter) -> None:
    """A late fighter comes in beside an ally or, having none, at the duel's distance."""
    allies = [each for each in fight.state.standing() if each.side == fighter.side and each is not fighter]
    if allies:
        fighter.place = allies[0].place
    else:
        stand_off(fight, fighter)


def close_in(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    stride, here, there = fight.values.approach_metres, fighter.place, target.place
    if gap(fighter, target) <= stride:
        fighter.place = there
    elif here.road == there.road and there.out < here.out:
        fighter.place = Place(here.road, here.out - stride)
    else:
        fighter.place = _along(here, there.road, stride)


def _along(start: Place, road: str, metres: int) -> Place:
    """So many metres towards the far end of a road."""
    if start.road == road:
        return Place(road, start.out + metres)
    return Place(start.road, start.out - metres) if metres <= start.out else Place(road, metres - start.out)
