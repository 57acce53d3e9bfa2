"""What a fighter carries. The chapter names no weapon or armour, so the armoury is ours."""

from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Armour, Weapon

_NO_ARMOUR = Armour()


def weapon(fight: Fight, fighter: Fighter) -> Weapon:
    return fight.values.weapons[fighter.sheet.weapon]


def armour(fight: Fight, fighter: Fighter) -> Armour:
    return fight.values.armour.get(fighter.sheet.armour, _NO_ARMOUR)


def reach(fight: Fight, fighter: Fighter) -> float:
    """How far their weapon strikes: its range (Gittata) if it has one, or else its reach (Portata)."""
    held = weapon(fight, fighter)
    return held.range or held.reach


def speed(fight: Fight, fighter: Fighter) -> int:
    return max(0, fighter.sheet.speed + armour(fight, fighter).speed)
