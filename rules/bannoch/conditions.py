"""The conditions: what the chapter leaves to a Fato's word, and what a fall leaves behind."""

from rules.bannoch import grapple, mounted
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Fight, Fighter
from rules.core.contract import plain_condition

#: Each with its highest level.
HIGHEST = {
    "unaware": 1,
    "prone": 1,
    "unhorsed": 1,
    "disarmed": 1,
    "held": 1,
    "cover": 9,
    "rough_ground": 9,
    "steady_mount": 9,
}


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    plain_condition(fight, fighter, key, level)
    if key == "held" and not level:
        grapple.release(fighter)
    if fighter.sheet.mount != NONE:
        _seat(fight, fighter, key, level)
    grapple.loosen(fight)


def _seat(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """Nobody is both in the saddle and on the ground. A rider whose mount fell remounts a fresh one."""
    if key == "prone" and level:
        mounted.unhorse(fighter)
    elif key == "unhorsed" and not level:
        fighter.conditions.pop("prone", None)
        if mounted.mount_health(fight, fighter) <= 0:
            fighter.mount_damage = 0
