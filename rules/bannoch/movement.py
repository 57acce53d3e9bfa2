"""Distance and the site's paces. Everyone stands on one line, and a melee is a distance of 0."""

from rules.bannoch import grapple, mounted, moves
from rules.bannoch.state import Fight, Fighter
from rules.core.ground import Ground, first_ally, places_in_line
from rules.core.moves import Answer, Move
from rules.core.phrases import say


def gap(one: Fighter, other: Fighter) -> int:
    return abs(one.position - other.position)


def in_melee(fight: Fight, fighter: Fighter) -> bool:
    return any(enemy.position == fighter.position for enemy in fight.state.enemies_of(fighter))


def paces(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    """The usual metres and the most, in proportion to the movement points that are left."""
    values = fight.values
    legs = values.mounts[fighter.sheet.mount] if mounted.is_riding(fighter) else values
    left = values.movement_points - fighter.points_spent
    usual = max(1, legs.walk * left // values.movement_points)
    return usual, max(usual, legs.brisk * left // values.movement_points)


def offer(fight: Fight, fighter: Fighter, enemies: list[Fighter]) -> Move:
    nearest_first = sorted(enemies, key=lambda enemy: gap(fighter, enemy))
    directions = moves.DIRECTIONS if gap(fighter, nearest_first[0]) else ("away",)
    return moves.move(
        tuple(enemy.id for enemy in nearest_first), tuple(fight.values.poste), directions, *paces(fight, fighter)
    )


def move(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    """An advance stops at the enemy."""
    enemy, direction = fight.state.fighters[answer.choice("target")], answer.choice("direction")
    metres = int(answer.number("metres"))
    distance = max(0, gap(fighter, enemy) + (metres if direction == "away" else -metres))
    _place(fight, fighter, enemy, distance)
    fight.tell(say("moves", who=fighter.id, target=enemy.id, direction=direction, metres=distance))


def _place(fight: Fight, fighter: Fighter, enemy: Fighter, distance: int) -> None:
    """Keeps to the fighter's own side of the enemy; out of a melee, the challenger's side backs one way."""
    challenger = next(iter(fight.state.fighters.values()))
    behind = fighter.position < enemy.position if gap(fighter, enemy) else fighter.side == challenger.side
    fighter.position = enemy.position + (-distance if behind else distance)


def line_up(fight: Fight) -> None:
    """Each side together, at the duel's distance from the next."""
    for fighter, place in places_in_line(fight.state.standing()):
        fighter.position = place * fight.state.options.distance


def arrive(fight: Fight, newcomer: Fighter) -> None:
    """Beside an ally or, with none, at the duel's distance beyond everyone."""
    ally = first_ally(fight, newcomer)
    furthest = max((fighter.position for fighter in fight.state.standing() if fighter is not newcomer), default=0)
    newcomer.position = ally.position if ally else furthest + fight.state.options.distance


def _set_apart(fight: Fight, fighter: Fighter, enemy: Fighter) -> None:
    _place(fight, fighter, enemy, fight.state.options.distance)


_GROUND = Ground(gap, line_up, _set_apart)
nearest_enemy = _GROUND.nearest_enemy


def distance_changed(fight: Fight, option: str, fighter: Fighter | None) -> None:
    _GROUND.set_distance(fight, option, fighter)
    grapple.loosen(fight)
