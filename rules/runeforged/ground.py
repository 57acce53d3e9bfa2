"""Where fighters stand (house).

Each side comes in along a lane of its own, and the lanes meet in the middle. A fighter's `depth` is how
far down a lane they are. So two sides fight on a straight line, and any number start equally far apart.
"""

from rules.runeforged.state import Fight, Fighter


def tidy(metres: float) -> float:
    """Drops the noise of binary fractions, which would otherwise decide who is just in reach."""
    return round(metres, 3)


def gap(one: Fighter, other: Fighter) -> float:
    return tidy(abs(one.depth - other.depth) if one.lane == other.lane else one.depth + other.depth)


def enemies_by_gap(fight: Fight, fighter: Fighter) -> list[tuple[float, str]]:
    """How far off each enemy is, and their id, nearest first."""
    gaps = [(gap(fighter, enemy), enemy.id) for enemy in fight.state.enemies_of(fighter)]
    return sorted(gaps, key=lambda each: each[0])


def enter(fight: Fight, fighter: Fighter) -> None:
    fighter.lane, fighter.depth = fighter.side, fight.state.options.distance / 2


def spot_after(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> tuple[str, float]:
    """The lane and depth reached by moving towards `other`, or away if `metres` is negative.

    Nobody passes through the one they approach, or backs off the edge of the ground.
    """
    if metres < 0:
        edge = max(fighter.depth, fight.state.options.distance / 2 + fight.values.room)
        lane, depth = _away(fighter, other, -metres)
        return lane, min(depth, edge)
    metres = min(metres, gap(fighter, other))
    if fighter.lane == other.lane and fighter.depth < other.depth:
        return fighter.lane, fighter.depth + metres
    return _inwards(fighter, metres, other.lane)


def _away(fighter: Fighter, other: Fighter, metres: float) -> tuple[str, float]:
    """From the very same spot, a fighter backs towards their own side."""
    beyond = tidy(fighter.depth - other.depth)
    if fighter.lane != other.lane or beyond > 0 or (beyond == 0 and fighter.lane == fighter.side):
        return fighter.lane, fighter.depth + metres
    return _inwards(fighter, metres, other.side if fighter.lane == fighter.side else fighter.side)


def _inwards(fighter: Fighter, metres: float, next_lane: str) -> tuple[str, float]:
    depth = fighter.depth - metres
    return (fighter.lane, depth) if depth >= 0 else (next_lane, -depth)


def distance_changed(fight: Fight, key: str, fighter: Fighter | None) -> None:
    """The Fato sets all sides this far apart again, or one fighter this far from their nearest enemy."""
    if fighter is None:
        for each in fight.state.standing():
            enter(fight, each)
    elif enemies := enemies_by_gap(fight, fighter):
        nearest = fight.state.fighters[enemies[0][1]]
        fighter.lane, fighter.depth = nearest.lane, nearest.depth
        fighter.lane, fighter.depth = _away(fighter, nearest, fight.state.options.distance)
