"""Where fighters stand. The chapter needs distances and draws no map, so we use the crossroads."""

from rules.core import crossroads
from rules.core.crossroads import exact, gap
from rules.sfida.state import Fight, Fighter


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
    fighter.spot = crossroads.home(fighter.side, fight.state.options.distance)


def walk(fighter: Fighter, other: Fighter, metres: float) -> float:
    """Towards `other` and no further, or away if negative. Returns the metres covered, with their sign."""
    metres = min(metres, gap(fighter, other))
    fighter.spot = crossroads.walked(fighter, other, metres)
    return metres
