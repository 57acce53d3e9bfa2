"""Who cannot defend: someone unaware of their attacker, or immobilised."""

from rules.core.contract import plain_condition
from rules.myst.state import Fight, Fighter


def is_unaware(fighter: Fighter, enemy: str) -> bool:
    """Nobody is unaware of the enemy whom they have declared an attack on."""
    if "unaware" not in fighter.conditions or enemy in fighter.noticed:
        return False
    declared = fighter.turn.declared
    return (declared.action, declared.target) != ("attack", enemy)


def is_defenceless(fighter: Fighter, enemy: str) -> bool:
    return "helpless" in fighter.conditions or is_unaware(fighter, enemy)


def notice(fight: Fight, fighter: Fighter, enemy: str) -> None:
    """To attack an enemy, or be attacked by them, is to know of them. The condition ends with the last one."""
    if "unaware" in fighter.conditions and enemy not in fighter.noticed:
        fighter.noticed.append(enemy)
        if all(each.id in fighter.noticed for each in fight.state.enemies_of(fighter)):
            set_condition(fight, fighter, "unaware", 0)


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """Whoever is made unaware again has lost track of everyone."""
    plain_condition(fight, fighter, key, level)
    if key == "unaware":
        fighter.noticed = []
