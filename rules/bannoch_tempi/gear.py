"""Characteristics, skills and equipment: what a fighter carries, and what it does to their scores."""

from collections.abc import Iterator

from rules.bannoch_tempi.values import Sheet, Shield, Values, Weapon
from rules.core.phrases import Phrase, say
from rules.core.rolls import HOUSE, SHEET, Term

_EMPTY_HAND = Shield(parry=0)


def weapon(values: Values, sheet: Sheet) -> Weapon:
    """What they fight with in melee. A bow is no better there than bare hands."""
    return values.weapons.get(sheet.weapon) or values.weapons["none"]


def off_hand(values: Values, sheet: Sheet) -> Shield:
    """A second weapon serves as a small shield: it parries, and makes no attack of its own."""
    if sheet.off_hand == "none":
        return _EMPTY_HAND
    if sheet.off_hand in values.shields:
        return values.shields[sheet.off_hand]
    second = values.weapons[sheet.off_hand]
    return Shield(parry=values.second_weapon_bonus, dexterity=second.dexterity, endurance=second.endurance)


def score(values: Values, sheet: Sheet, key: str) -> int:
    """A characteristic as weapons and armour change it, never under 1."""
    total: int = getattr(sheet, key)
    for item in (weapon(values, sheet), off_hand(values, sheet), values.armours[sheet.armour]):
        total += getattr(item, key, 0)
    return max(1, total)


def score_terms(values: Values, sheet: Sheet, key: str) -> tuple[Term, Term]:
    own = getattr(sheet, key)
    return Term(key, own, SHEET), Term("gear", score(values, sheet, key) - own, HOUSE)


def untrained_term(values: Values, sheet: Sheet, *, armed: bool) -> Term:
    """A heavy penalty for each missing skill that the action calls on."""
    called_on = {"combat": True, "weapon": armed, "armour": sheet.armour != "none"}
    missing = sum(called_on[skill] for skill in sheet.untrained)
    return Term("untrained", -missing * values.untrained_penalty, HOUSE)


def needs_both_hands(values: Values, item: str) -> bool:
    return item in values.bows or (item in values.weapons and values.weapons[item].two_hands)


def check_sheet(sheet: Sheet, values: Values) -> Iterator[Phrase]:
    if sheet.off_hand == "none":
        return
    if needs_both_hands(values, sheet.off_hand):
        yield say("two-hands-in-off-hand", off_hand=sheet.off_hand)
    elif needs_both_hands(values, sheet.weapon):
        yield say("no-hand-free", weapon=sheet.weapon, off_hand=sheet.off_hand)
