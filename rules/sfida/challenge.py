"""The attack's challenge (Sfida), its difficulty (DR) and its damage, as rolls that are not yet rolled."""

from msgspec.structs import replace

from rules.core.rolls import BOOK, HOUSE, SHEET, Roll, Term, parse_dice
from rules.sfida import environment, gear, prone, quality
from rules.sfida.state import Blow, Declaration, Fight, Fighter


def main_blow(fight: Fight, fighter: Fighter, declared: Declaration) -> Blow:
    if gear.weapon(fight, fighter).ranged:
        return "ranged"
    target = fight.state.fighters[declared.target]
    return "knock_down" if declared.knock_down and prone.can_knock_down(fight, fighter, target) else "melee"


def attack(fight: Fight, fighter: Fighter, blow: Blow, needs: int) -> Roll:
    """The die plus the combat skill that suits the weapon. It succeeds at or over the difficulty."""
    sheet = fighter.sheet
    skill = Term("ranged", sheet.ranged, SHEET) if blow == "ranged" else Term("melee", sheet.melee, SHEET)
    return Roll(fighter.id, "attack", "challenge", 1, fight.values.die, (skill,), needs=needs)


def difficulty(fight: Fight, fighter: Fighter, target: Fighter, blow: Blow, gap: float) -> Roll:
    """Melee: normal − MQCM + the target's MDM. Ranged: normal − RQCM − REM + the target's RDM."""
    terms = [Term("normal", fight.values.normal, HOUSE)]
    if blow != "trample":
        terms.append(Term("quality", -quality.row(fight, fighter).challenge, BOOK))
    if blow == "ranged":
        terms += environment.terms(fight, fighter, target, gap)
    terms += _defence(fight, target, blow)
    if blow == "knock_down":
        terms.append(Term("knock_down", fight.values.knock_down, HOUSE))
    terms += _adjustments(fight, fighter, target)
    return Roll(fighter.id, "attack", "difficulty", terms=tuple(terms))


def _defence(fight: Fight, target: Fighter, blow: Blow) -> tuple[Term, Term]:
    """The target's MDM or RDM. That armour adds to it is our rule."""
    sheet, armour = target.sheet, gear.armour(fight, target)
    own, worn = (
        (sheet.ranged_defence, armour.ranged_defence)
        if blow == "ranged"
        else (sheet.melee_defence, armour.melee_defence)
    )
    return Term("defence", own, SHEET, target.id), Term("armour", worn, HOUSE, target.id)


def _adjustments(fight: Fight, fighter: Fighter, target: Fighter) -> list[Term]:
    """The game master changes the difficulty, not the roll: a bonus to attack lowers it."""
    easier = [replace(term, value=-term.value) for term in fight.modifiers(fighter, "attack")]
    return [*easier, *fight.modifiers(target, "defence")]


def damage(fight: Fight, fighter: Fighter, blow: Blow) -> Roll:
    """The weapon's damage plus MQDM or RQDM, and never under 1 once every modifier is counted."""
    if blow == "trample":
        count, sides, bonus = parse_dice(fight.values.trample.damage)
        terms = [Term("trample", bonus, HOUSE)]
    else:
        count, sides, bonus = parse_dice(gear.weapon(fight, fighter).damage)
        terms = [Term("weapon", bonus, HOUSE), Term("quality", quality.row(fight, fighter).damage, BOOK)]
    terms += fight.modifiers(fighter, "damage")
    return Roll(fighter.id, "damage", "damage", count, sides, tuple(terms), floor=fight.values.least_damage)
