"""What a fighter carries, and what they strike with. The chapter names no weapon or armour, so the armoury is ours."""

from typing import Final

from msgspec.structs import replace

from rules.core.phrases import say
from rules.sfida.sheet import NONE, UNARMED
from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Armour, Weapon

#: The conditions by which a Fato breaks, or takes away, the sheet's weapon and its spare.
WEAPON_BROKEN: Final = "weapon_broken"
SPARE_BROKEN: Final = "spare_broken"

_NO_ARMOUR = Armour()


def usable(fight: Fight, fighter: Fighter) -> dict[str, int]:
    """The quality of each carried weapon that is neither broken nor destroyed, the sheet's own first."""
    sheet, ruined = fighter.sheet, fight.values.unusable.values()
    found = {}
    if sheet.quality not in ruined and WEAPON_BROKEN not in fighter.conditions:
        found[sheet.weapon] = sheet.quality
    if sheet.spare != NONE and sheet.spare_quality not in ruined and SPARE_BROKEN not in fighter.conditions:
        found.setdefault(sheet.spare, sheet.spare_quality)
    return found


def _last_drawn(fighter: Fighter) -> str:
    return fighter.drawn or fighter.sheet.weapon


def in_hand(fight: Fight, fighter: Fighter) -> str:
    """The weapon that everyone sees them hold. One that cannot be used leaves bare hands."""
    key = _last_drawn(fighter)
    return key if key in usable(fight, fighter) else UNARMED


def at_hand(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """All that they could attack with: the weapon in hand, the other that they carry, and bare hands."""
    carried = usable(fight, fighter)
    keys = dict.fromkeys((_last_drawn(fighter), *carried, UNARMED))
    return tuple([key for key in keys if key in carried or key == UNARMED])


def striking_with(fight: Fight, fighter: Fighter) -> str:
    """The weapon of their declared attack, which is the one in hand unless it names another."""
    key = fighter.turn.declared.weapon or _last_drawn(fighter)
    return key if key in usable(fight, fighter) else UNARMED


def weapon(fight: Fight, fighter: Fighter) -> Weapon:
    return fight.values.weapons[striking_with(fight, fighter)]


def supposing(fighter: Fighter, key: str) -> Fighter:
    """A copy of the fighter who has declared this weapon, for asking what it could do."""
    turn = fighter.turn
    return replace(fighter, turn=replace(turn, declared=replace(turn.declared, weapon=key)))


def draw(fight: Fight, fighter: Fighter) -> None:
    """Takes the declared weapon in hand, as a parallel action (house). A punch leaves the weapon where it is."""
    key = striking_with(fight, fighter)
    if key not in (UNARMED, _last_drawn(fighter)):
        fighter.drawn = key
        fight.tell(say("draws", who=fighter.id, weapon=key))


def armour(fight: Fight, fighter: Fighter) -> Armour:
    return fight.values.armour.get(fighter.sheet.armour, _NO_ARMOUR)


def reach(fight: Fight, fighter: Fighter) -> float:
    """How far their weapon strikes: its range (Gittata) if it has one, or else its reach (Portata)."""
    held = weapon(fight, fighter)
    return held.range or held.reach


def speed(fight: Fight, fighter: Fighter) -> int:
    return max(0, fighter.sheet.speed + armour(fight, fighter).speed)
