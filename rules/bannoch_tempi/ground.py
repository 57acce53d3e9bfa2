"""Distance, reach and steps."""

from rules.bannoch_tempi import gear
from rules.bannoch_tempi.state import Fight, Fighter
from rules.core.ground import Ground, places_in_line


def centimetres(metres: float) -> int:
    return round(metres * 100)


def metres(length: int) -> float:
    return length / 100


def gap(one: Fighter, other: Fighter) -> int:
    return abs(one.position - other.position)


def reach(fight: Fight, fighter: Fighter) -> int:
    return centimetres(gear.weapon(fight.values, fighter.sheet).reach)


def length_of(fight: Fight, steps: int) -> int:
    return steps * centimetres(fight.values.step)


def steps_in(fight: Fight, length: int) -> int:
    """A short last step counts as a whole one."""
    return -(-length // length_of(fight, 1))


def steps_to_reach(fight: Fight, fighter: Fighter, distance: int) -> int:
    """The fewest steps that bring a fighter's weapon within reach."""
    return steps_in(fight, max(0, distance - reach(fight, fighter)))


def towards(fighter: Fighter, other: Fighter) -> int:
    if fighter.position == other.position:
        return fighter.facing
    return 1 if other.position > fighter.position else -1


def room_behind(fight: Fight, fighter: Fighter, enemy: Fighter) -> int:
    low, high = fight.state.ends
    return fighter.position - low if towards(fighter, enemy) > 0 else high - fighter.position


def move(fight: Fight, fighter: Fighter, enemy: Fighter, length: int) -> None:
    """Towards an enemy, or away if negative. Steps shorten so as not to pass them or leave the ground."""
    fighter.facing = towards(fighter, enemy)
    length = max(-room_behind(fight, fighter, enemy), min(length, gap(fighter, enemy)))
    fighter.position += fighter.facing * length


def agreed_distance(fight: Fight) -> int:
    distance = fight.state.options.distance
    return centimetres(fight.values.start_distance if distance is None else distance)


def line_up(fight: Fight) -> None:
    """Each side stands together, at the agreed distance from the side that entered before it."""
    for fighter, place in places_in_line(fight.state.standing()):
        fighter.position, fighter.facing = place * agreed_distance(fight), -1 if place else 1
    mark_out(fight)


def mark_out(fight: Fight) -> None:
    """The ground ends a set way behind the outermost fighters, so nobody can back away for ever."""
    positions = [fighter.position for fighter in fight.state.standing()]
    room = centimetres(fight.values.room_behind)
    fight.state.ends = min(positions) - room, max(positions) + room


def _set_apart(fight: Fight, fighter: Fighter, enemy: Fighter) -> None:
    fighter.facing = towards(fighter, enemy)
    fighter.position = enemy.position - fighter.facing * agreed_distance(fight)
    mark_out(fight)


_GROUND = Ground(gap, line_up, _set_apart)
enemies_by_distance, set_distance = _GROUND.enemies, _GROUND.set_distance
