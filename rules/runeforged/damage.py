"""Attack action: a weapon's damage, doubled by a critical and then halved by resisting."""

from rules.core.events import Strike
from rules.core.rolls import BOOK, HOUSE, SHEET, Roll, Scale, Term, parse_dice
from rules.runeforged import gear, wounds
from rules.runeforged.state import Attack, Fight


def damage_roll(fight: Fight, attack: Attack, *, critical: bool) -> Roll:
    attacker, target = fight.state.fighters[attack.by], fight.state.fighters[attack.at]
    weapon = gear.used(fight, attack)
    count, sides, bonus = parse_dice(weapon.damage)
    terms = [Term("weapon", bonus, HOUSE)] if bonus else []
    if weapon.attribute == "strength":
        terms.append(Term("strength", attacker.sheet.strength, SHEET))
    terms += fight.modifiers(attacker, "damage")
    scales = wounds.doubling(fight, target)
    if critical:
        scales = (Scale("critical", fight.values.critical_times, 1, BOOK),)
    if attack.reaction == "resist":
        scales += (Scale("resist", 1, fight.values.resist_divides, BOOK),)
    return Roll(attacker.id, "damage", "damage", count, sides, tuple(terms), scales=scales, floor=0)


def harm(fight: Fight, strike: Strike) -> None:
    attack = fight.state.attack
    assert attack is not None
    rolled = fight.roll(damage_roll(fight, attack, critical=attack.critical))
    strike.damage, strike.working = rolled.total, (*strike.working, rolled)
