"""What a melee or a ranged attack asks of its target: a line of attack, and a distance the weapon covers."""

from typing import Final, Literal

from rules.core import crossroads
from rules.sfida import gear
from rules.sfida.state import Fight, Fighter

#: The condition by which a Fato cuts every line of attack to and from a fighter.
BLOCKED: Final = "blocked"

Obstacle = Literal["gone", "blocked", "reach", "range"]


def has_line(fighter: Fighter, target: Fighter) -> bool:
    return BLOCKED not in fighter.conditions and BLOCKED not in target.conditions


def shortfall(fight: Fight, fighter: Fighter, target: Fighter) -> float:
    """The metres by which the weapon falls short; negative when it has some to spare."""
    return crossroads.exact(crossroads.gap(fighter, target) - gear.reach(fight, fighter))


def obstacle(fight: Fight, fighter: Fighter, target: Fighter) -> Obstacle | None:
    """What keeps the attack from being made as things stand."""
    if target.out is not None:
        return "gone"
    if not has_line(fighter, target):
        return "blocked"
    if shortfall(fight, fighter, target) > 0:
        return "range" if gear.weapon(fight, fighter).ranged else "reach"
    return None


def declared(fight: Fight, fighter: Fighter) -> Fighter:
    return fight.state.fighters[fighter.turn.declared.target]
