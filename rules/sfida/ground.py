"""Where fighters stand. The chapter needs distances and draws no map, so this one is ours.

Each side comes down its own path, and the paths meet at one crossing. With two sides that is a straight
line, and with more every side still starts equally far from every other.
"""

from rules.sfida.state import Fight, Fighter


def exact(metres: float) -> float:
    """Drops the error of binary fractions, which could tip a distance over a table's boundary."""
    return metres if metres % 0.25 == 0 else round(metres, 6)


def gap(one: Fighter, other: Fighter) -> float:
    return exact(abs(one.depth - other.depth) if one.path == other.path else one.depth + other.depth)


def gap_after(one: Fighter, other: Fighter, metres: float) -> float:
    """The gap once `one` has walked so far towards `other`."""
    return max(0, exact(gap(one, other) - metres))


def enemies(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """The nearest first."""
    found = fight.state.enemies_of(fighter)
    return sorted(found, key=lambda enemy: gap(fighter, enemy)) if len(found) > 1 else found


def line_up(fight: Fight) -> None:
    for fighter in fight.state.fighters.values():
        send_home(fight, fighter)


def send_home(fight: Fight, fighter: Fighter) -> None:
    fighter.path, fighter.depth = fighter.side, fight.state.options.distance / 2


def walk(fighter: Fighter, other: Fighter, metres: float) -> float:
    """Towards `other` and no further, or away if negative. Returns the metres covered, with their sign."""
    metres = min(metres, gap(fighter, other))
    depth = fighter.depth + (metres if _is_further_down(fighter, other) else -metres)
    if depth < 0:
        way_out = other.side if fighter.path == fighter.side else fighter.side
        fighter.path = other.path if metres > 0 else way_out
    fighter.depth = exact(abs(depth))
    return metres


def _is_further_down(fighter: Fighter, other: Fighter) -> bool:
    """Whether `other` lies away from the crossing. Of two on one spot, each has home at their back."""
    if fighter.path != other.path:
        return False
    return fighter.path != fighter.side if other.depth == fighter.depth else other.depth > fighter.depth
