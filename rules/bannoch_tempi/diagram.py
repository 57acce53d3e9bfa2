"""Draws the line that the fighters stand on: each one's number, the arrow of their reach, and the distance.

1------->
    <-------2
|...........|
"""

from collections.abc import Callable

from rules.bannoch_tempi import ground
from rules.bannoch_tempi.state import Fight, Fighter

#: One short of what a card takes, to leave room for a two-digit number at the far end.
_COLUMNS = 31
#: Centimetres to a column, unless the fighters are too far apart for that.
_FINEST = 25

Column = Callable[[int], int]


def draw(fight: Fight, pair: tuple[Fighter, Fighter]) -> tuple[str, ...]:
    drawn = {
        number: fighter
        for number, fighter in enumerate(fight.state.fighters.values(), 1)
        if fighter.out is None or fighter in pair
    }
    points = [point for fighter in drawn.values() for point in (fighter.position, _tip(fight, fighter))]
    left, span = min(points), max(points) - min(points)
    scale = _FINEST * max(1, -(-span // (_FINEST * (_COLUMNS - 1))))

    def column(position: int) -> int:
        return (position - left) // scale

    rows = [_row(fight, fighter, str(number), column) for number, fighter in drawn.items()]
    return *rows, _ruler(*sorted(column(fighter.position) for fighter in pair))


def _tip(fight: Fight, fighter: Fighter) -> int:
    return fighter.position + fighter.facing * ground.reach(fight, fighter)


def _row(fight: Fight, fighter: Fighter, number: str, column: Column) -> str:
    here, tip = column(fighter.position), column(_tip(fight, fighter))
    if tip < here:
        return " " * tip + "<".ljust(here - tip, "-") + number
    arrow = ">".rjust(tip - here + 1 - len(number), "-") if tip > here else ""
    return " " * here + number + arrow


def _ruler(start: int, end: int) -> str:
    return " " * start + ("|".ljust(end - start, ".") if end > start else "") + "|"
