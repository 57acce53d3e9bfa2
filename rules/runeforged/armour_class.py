"""Armour class: the number that a roll to hit must reach. How it is made up is the house's."""

from rules.core.rolls import HOUSE, SHEET, Term
from rules.runeforged import gear
from rules.runeforged.sheet import NONE
from rules.runeforged.state import Fight, Fighter


def terms(fight: Fight, fighter: Fighter) -> tuple[Term, ...]:
    sheet = fighter.sheet
    if sheet.armour_class is not None:
        return (Term("from_sheet", sheet.armour_class, SHEET),)
    return (
        Term("base", fight.values.base_armour_class, HOUSE),
        Term("dexterity", sheet.dexterity, SHEET),
        Term("constitution", sheet.constitution, SHEET),
        *(Term(key, each.bonus, HOUSE) for key, each in gear.protections(fight, fighter)),
    )


def against_aim(fight: Fight, fighter: Fighter, aim: str) -> tuple[Term, ...]:
    """Attack action: against a precise strike dexterity counts twice, and the body part adds its modifier."""
    if aim == NONE:
        return ()
    return (
        Term("dexterity_again", fighter.sheet.dexterity, SHEET),
        Term(aim, fight.values.body_parts[aim].modifier, HOUSE),
    )
