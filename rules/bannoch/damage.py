"""Damage and health: weapon plus strength bonus less armour, and the book's bare hands and rider's bonus."""

from rules.bannoch import mounted
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter
from rules.core.events import Strike
from rules.core.rolls import BOOK, HOUSE, Roll, Term


def health(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    full = fight.values.base_health + fight.values.health_per_endurance * fighter.sheet.endurance
    full = fighter.own_health or full
    return full - fighter.damage, full


def strength_bonus(fighter: Fighter) -> Term:
    return Term("strength_bonus", fighter.sheet.strength // 2, BOOK)


def damage_roll(fight: Fight, blow: Blow) -> Roll:
    """It has no dice, and successes to spare add nothing."""
    attacker, target, values = fight.state.fighters[blow.by], fight.state.fighters[blow.at], fight.values
    bare = blow.weapon == NONE
    terms = _bare_hands(fight, attacker) if bare else _weapon(fight, attacker, blow.weapon)
    if blow.support != NONE:
        terms.append(Term(blow.support, values.supports[blow.support].damage, HOUSE))
    if mounted.is_riding(attacker) and not (blow.at_mount or mounted.is_riding(target)):
        terms.append(Term("mounted", values.saddle.damage_to_foot, BOOK))
    terms.append(Term("armour", -_protection(fight, target, blow.at_mount), HOUSE, of=target.id))
    kind = "blunt" if bare else values.weapons[blow.weapon].damage_type
    return Roll(attacker.id, "attack", kind, terms=(*terms, *fight.modifiers(attacker, "damage")), floor=0)


def _bare_hands(fight: Fight, attacker: Fighter) -> list[Term]:
    terms, armour = [strength_bonus(attacker)], attacker.sheet.armour
    if armour != NONE and fight.values.armours[armour].covers_arms:
        terms.append(Term("covered_arms", fight.values.covered_arms, BOOK))
    return terms


def _weapon(fight: Fight, attacker: Fighter, key: str) -> list[Term]:
    weapon = fight.values.weapons[key]
    own = Term(key, weapon.damage, HOUSE)
    return [own, strength_bonus(attacker)] if weapon.adds_strength else [own]


def _protection(fight: Fight, target: Fighter, at_mount: bool) -> int:
    if at_mount:
        return fight.values.mounts[target.sheet.mount].protection
    return 0 if target.sheet.armour == NONE else fight.values.armours[target.sheet.armour].protection


def harm(fight: Fight, strike: Strike) -> None:
    assert fight.state.landing is not None
    if fight.state.landing.grapple:
        return
    rolled = fight.roll(damage_roll(fight, fight.state.landing))
    strike.damage, strike.working = rolled.total, (*strike.working, rolled)
