"""What a fighter has in hand and wears, and what it lets them do."""

from collections.abc import Iterator

from rules.core.phrases import Phrase, say
from rules.runeforged.sheet import NONE, UNARMED, Sheet
from rules.runeforged.state import Attack, Fight, Fighter
from rules.runeforged.values import Protection, Values, Weapon


def weapon(fight: Fight, fighter: Fighter) -> Weapon:
    return fight.values.weapons[fighter.wielded]


def off_hand(fight: Fight, fighter: Fighter) -> str:
    """What is in the other hand, which is put away while a weapon needs both."""
    return NONE if weapon(fight, fighter).two_handed else fighter.sheet.off_hand


def equipped(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """What they can attack with at once: the main hand's weapon, the off hand's, and (house) bare hands."""
    held = dict.fromkeys((fighter.wielded, off_hand(fight, fighter), UNARMED))
    return tuple(key for key in held if key in fight.values.weapons)


def used_key(fight: Fight, attack: Attack) -> str:
    return attack.weapon or fight.state.fighters[attack.by].wielded


def used(fight: Fight, attack: Attack) -> Weapon:
    """The weapon that makes this attack."""
    return fight.values.weapons[used_key(fight, attack)]


def has_shield(fight: Fight, fighter: Fighter) -> bool:
    return off_hand(fight, fighter) in fight.values.shields


def has_melee_weapon(fight: Fight, fighter: Fighter) -> bool:
    held = (weapon(fight, fighter), fight.values.weapons.get(off_hand(fight, fighter)))
    return any(each and not each.ranged and not each.natural for each in held)


def protections(fight: Fight, fighter: Fighter) -> Iterator[tuple[str, Protection]]:
    if fighter.sheet.armour != NONE:
        yield "armour", fight.values.armours[fighter.sheet.armour]
    if has_shield(fight, fighter):
        yield "shield", fight.values.shields[fighter.sheet.off_hand]


def other_weapons(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """The weapons that a fighter could change to."""
    sheet = fighter.sheet
    carried = dict.fromkeys((sheet.weapon, sheet.spare, sheet.off_hand))
    return tuple(key for key in carried if key != fighter.wielded and key in fight.values.weapons)


def check_sheet(sheet: Sheet, values: Values) -> Iterator[Phrase]:
    if sheet.off_hand in values.weapons and values.weapons[sheet.off_hand].two_handed:
        yield say("too-big-for-off-hand", weapon=sheet.off_hand)
    if sheet.off_hand != NONE and values.weapons[sheet.weapon].two_handed:
        yield say("needs-both-hands", weapon=sheet.weapon, item=sheet.off_hand)
