"""Attack action: the roll to hit, what it is compared with, and the critical. These only read."""

from typing import Literal

from rules.core.rolls import SHEET, Roll, Term
from rules.runeforged import armour_class, conditions, gear
from rules.runeforged.state import Attack, Fight

Verdict = Literal["hit", "miss", "parried", "parry_lost"]
HITS = ("hit", "parry_lost")

#: Reactions to an attack: the target's score that each takes off the roll.
TAKEN_OFF = {"dodge": "dexterity", "block": "constitution"}


def attack_roll(fight: Fight, attack: Attack) -> Roll:
    """A d20 plus the weapon's attribute, less a dodge or a block. Disadvantage keeps the worse of two."""
    attacker, target = fight.state.fighters[attack.by], fight.state.fighters[attack.at]
    weapon = gear.used(fight, attack)
    terms = [Term(weapon.attribute, attacker.sheet.score(weapon.attribute), SHEET)]
    if attack.reaction in TAKEN_OFF:
        terms.append(Term(attack.reaction, -target.sheet.score(TAKEN_OFF[attack.reaction]), SHEET, target.id))
    terms += fight.modifiers(attacker, "attack")
    if conditions.has_disadvantage(attacker, ranged=weapon.ranged):
        return Roll(attacker.id, "attack", "to_hit", 2, fight.values.die, tuple(terms), keep="worst")
    return Roll(attacker.id, "attack", "to_hit", 1, fight.values.die, tuple(terms))


def parry_roll(fight: Fight, attack: Attack) -> Roll:
    """A d20 plus the target's own score in the attribute of the attacker's weapon."""
    target = fight.state.fighters[attack.at]
    attribute = gear.used(fight, attack).attribute
    terms = (Term(attribute, target.sheet.score(attribute), SHEET), *fight.modifiers(target, "defence"))
    return Roll(target.id, "defence", "parry", 1, fight.values.die, terms)


def class_roll(fight: Fight, attack: Attack) -> Roll:
    """The armour class against this attack. The Fato's defence modifiers go here unless a parry has them."""
    target = fight.state.fighters[attack.at]
    terms = armour_class.terms(fight, target) + armour_class.against_aim(fight, target, attack.aim)
    if attack.reaction != "parry":
        terms += fight.modifiers(target, "defence")
    return Roll(target.id, "defence", "armour_class", terms=terms)


def verdict(total: int, parry: int | None, needed: int) -> Verdict:
    """A parry decides unless it ties. Otherwise the roll hits if it reaches the armour class."""
    if parry is not None and parry != total:
        return "parried" if parry > total else "parry_lost"
    return "hit" if total >= needed else "miss"


def is_critical(fight: Fight, attack: Attack, natural: int, result: Verdict) -> bool:
    """Whether the blow is a critical if it hits: after a lost parry, or with die + precision over 20."""
    precision = fight.state.fighters[attack.by].sheet.precision
    return result == "parry_lost" or natural + precision > fight.values.critical_over
