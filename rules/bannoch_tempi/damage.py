"""Strength is damage, doubled for a two-handed blow from above. Endurance is what it takes to bear it."""

from rules.bannoch_tempi import gear
from rules.bannoch_tempi.state import Fight, Fighter
from rules.core.phrases import say
from rules.core.rolls import BOOK, HOUSE, Roll, Scale, Term


def roll(fight: Fight, striker: Fighter, target: Fighter, blow: str, part: str, *, glancing: bool) -> Roll:
    values, sheet = fight.values, striker.sheet
    weapon = gear.weapon(values, sheet)
    from_above = blow == "overhead" and weapon.two_hands
    doubling = gear.score(values, sheet, "strength") * (values.overhead_strength - 1) * from_above
    terms = (
        Term("weapon", values.bows[sheet.weapon].damage if blow == "shot" else weapon.damage, HOUSE),
        *gear.score_terms(values, sheet, "strength"),
        Term("from_above", doubling, BOOK),
        Term(part, values.parts[part].damage, HOUSE),
        Term("armour", -values.armours[target.sheet.armour].protection, HOUSE, of=target.id),
        *fight.modifiers(striker, "damage"),
    )
    scales = (Scale("glancing", values.glancing_percent, 100, HOUSE),) if glancing else ()
    return Roll(striker.id, "", "damage", terms=terms, scales=scales, floor=0)


def health(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    """By the sheet's own endurance: heavy gear tires its bearer, and makes no wound worse."""
    full = fight.values.base_health + fight.values.health_per_endurance * fighter.sheet.endurance
    full = fighter.own_health or full
    return full - fighter.damage, full


def wound(fight: Fight, fighter: Fighter, part: str) -> None:
    """A clean hit to a limb slows it for the rest of the fight."""
    left = fight.values.parts[part].wound
    if left != "none" and left not in fighter.conditions and fighter.out is None:
        fighter.conditions[left] = 1
        fight.tell(say("wounded", who=fighter.id, wound=left))
