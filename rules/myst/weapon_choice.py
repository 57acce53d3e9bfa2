"""What an attack can be made with: either hand's weapon, bare hands, or something thrown.

`attack` and `throw` each have a list of weapons. With none named, the first that reaches the target is used.
"""

from typing import NamedTuple

from rules.myst import distance, gear
from rules.myst.gear import Arm
from rules.myst.sheet import NONE
from rules.myst.state import Fight, Fighter


class Ways(NamedTuple):
    """A move's targets and the weapons that reach any of them, each with the likeliest first."""

    targets: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    #: The weapon used if none is named, unless that depends on the target.
    usual: str | None = None


def arms(fight: Fight, fighter: Fighter, move: str) -> list[Arm]:
    held = gear.in_hands(fight, fighter)
    if move == "throw":
        return [*filter(None, map(_as_missile, held)), *_stones(fight, fighter)]
    main = held[0]
    if main.key != NONE:
        held.append(gear.bare_hands(fight))
    return [*held, main.in_flight()] if main.weapon.throwable else held


def _as_missile(arm: Arm) -> Arm | None:
    if arm.weapon.throwable:
        return arm.in_flight()
    return arm if arm.weapon.kind == "thrown" else None


def _stones(fight: Fight, fighter: Fighter) -> list[Arm]:
    """Out of a melee there is time to pick one up and throw it. In one, taking it is an action of its own."""
    if distance.is_engaged(fight, fighter):
        return []
    return [Arm(key, each) for key, each in fight.values.weapons.items() if each.improvised and each.kind == "thrown"]


def chosen(fight: Fight, fighter: Fighter, move: str, target: Fighter, key: object = None) -> Arm | None:
    """The weapon that reaches this target, by its key if one is named."""
    named = (each for each in arms(fight, fighter, move) if key in (None, each.key))
    return next((each for each in named if distance.reaches(each.weapon, fighter, target)), None)


def ways(fight: Fight, fighter: Fighter, move: str, enemies: list[Fighter]) -> Ways:
    """An enemy whom the main weapon reaches comes before a nearer one who could only be punched."""
    usual: dict[str, str] = {}
    weapons: dict[str, None] = {}
    for arm in arms(fight, fighter, move):
        for enemy in enemies:
            if distance.reaches(arm.weapon, fighter, enemy):
                usual.setdefault(enemy.id, arm.key)
                weapons[arm.key] = None
    same = set(usual.values())
    return Ways(tuple(usual), tuple(weapons), same.pop() if len(same) == 1 else None)
