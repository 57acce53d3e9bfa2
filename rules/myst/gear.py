"""What a fighter holds and wears, and what cannot be held together."""

from collections.abc import Iterator

from rules.core.phrases import Phrase, say
from rules.myst.sheet import NONE, Sheet
from rules.myst.state import Fight, Fighter
from rules.myst.values import Armour, Shield, Values, Weapon

_NO_ARMOUR = Armour()


def held(fighter: Fighter, second: bool = False) -> str:
    return fighter.sheet.off_hand if second else fighter.sheet.weapon


def weapon(fight: Fight, fighter: Fighter, second: bool = False) -> Weapon:
    return fight.values.weapons[held(fighter, second)]


def has_second_weapon(fight: Fight, fighter: Fighter) -> bool:
    return fighter.sheet.off_hand != NONE and fighter.sheet.off_hand in fight.values.weapons


def shield(fight: Fight, fighter: Fighter) -> Shield | None:
    return fight.values.shields.get(fighter.sheet.off_hand)


def armour(fight: Fight, fighter: Fighter) -> Armour:
    return fight.values.armours.get(fighter.sheet.armour, _NO_ARMOUR)


def damaged(second: bool) -> str:
    """The condition that marks this hand's weapon as damaged."""
    return "damaged_off_hand" if second else "damaged_weapon"


def check_sheet(sheet: Sheet, values: Values) -> Iterator[Phrase]:
    """Limits on two weapons: a one-handed main weapon, and a light second one."""
    if sheet.off_hand == NONE:
        return
    main, second = values.weapons[sheet.weapon], values.weapons.get(sheet.off_hand)
    if main.two_handed:
        yield say("needs-both-hands", weapon=sheet.weapon, off_hand=sheet.off_hand)
    if second is None:
        return
    if main.kind == "unarmed":
        yield say("needs-a-main-weapon", off_hand=sheet.off_hand)
    if not _fit_for_off_hand(second):
        light = tuple(key for key, each in values.weapons.items() if _fit_for_off_hand(each))
        yield say("second-weapon-not-light", off_hand=sheet.off_hand, weapon=light or NONE)


def _fit_for_off_hand(second: Weapon) -> bool:
    return second.light and second.kind == "melee" and not second.two_handed
