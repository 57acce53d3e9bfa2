"""Attack actions: the roll, and the base difficulty that it must reach."""

from rules.core.rolls import BOOK, Roll, Rolled, Term
from rules.myst import distance, gear, modifiers, pairs, two_weapons
from rules.myst.open_ended import bonus, three_d10
from rules.myst.sheet import NONE
from rules.myst.state import Declaration, Fight, Fighter


def roll(fight: Fight, fighter: Fighter, declared: Declaration, second: bool = False) -> Roll:
    """Dexterity + the weapon's ability + 3d10 + modifiers."""
    arm = gear.wielded(fight, fighter, declared, second)
    terms = modifiers.abilities(fighter, arm.weapon.skill)
    if pairs.is_open(fight.state, fighter, fight.state.fighters[declared.target]) and not declared.cede:
        terms += modifiers.reach(fight, arm)
    if second:
        terms += two_weapons.second_attack(fight, fighter)
    terms += _manner(fight, declared)
    terms += modifiers.cramped(fight, arm)
    terms += modifiers.damaged(fight, fighter, arm)
    terms += modifiers.global_modifiers(fight, fighter)
    terms += fight.modifiers(fighter, "attack")
    return three_d10(fight.values, fighter.id, "attack", "second_attack" if second else "attack", terms)


def _manner(fight: Fight, declared: Declaration) -> list[Term]:
    """The table of attack modifiers: aimed blows, and blows meant only to touch."""
    terms = [] if declared.aim == NONE else [Term("aim", fight.values.aims[declared.aim], BOOK)]
    return [*terms, Term("touch", fight.values.touch_bonus, BOOK)] if declared.touch else terms


def difficulty(fight: Fight, fighter: Fighter, declared: Declaration) -> Rolled:
    """What it takes to hit someone who does not defend. For a missile it grows with distance and gloom."""
    terms = [Term("base", fight.values.base_difficulty, BOOK)]
    weapon, target = gear.wielded(fight, fighter, declared).weapon, fight.state.fighters[declared.target]
    if weapon.missile:
        per_metre = getattr(fight.values.per_metre[fight.state.options.visibility], weapon.kind)
        if further := int(per_metre * distance.gap(fighter, target)):
            terms.append(Term("distance", further, BOOK))
    terms += modifiers.conditions(fight, target)
    needed = Roll(fighter.id, "attack", "difficulty", terms=tuple(terms))
    return Rolled(needed, (), bonus(needed))
