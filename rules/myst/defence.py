"""Defence manoeuvres: who may parry or dodge, the roll, and whether it holds."""

from typing import Literal

from rules.core.house import source_of
from rules.core.rolls import BOOK, Roll, Term
from rules.myst import awareness, gear, modifiers, two_weapons
from rules.myst.gear import Arm
from rules.myst.open_ended import Throw, bonus, fumbles, three_d10
from rules.myst.state import Fight, Fighter
from rules.myst.values import Kind, Triples

MANOEUVRES = ("parry", "dodge")

Verdict = Literal["held", "tied", "perfect", "answered", "beaten", "too_slow", "fumbled", "unstoppable"]
HOLDS: frozenset[Verdict] = frozenset({"held", "tied", "perfect", "answered"})


def manoeuvres(fight: Fight, fighter: Fighter, against: Kind) -> tuple[str, ...]:
    return MANOEUVRES if parrying_arm(fight, fighter, against) else ("dodge",)


def parrying_arm(fight: Fight, fighter: Fighter, against: Kind) -> Arm | None:
    """A melee weapon held since the round began, or else bare hands against bare hands. Nothing parries a shot."""
    if against == "shot":
        return None
    ready = [each for each in gear.in_hands(fight, fighter) if each.hand != fighter.turn.drawn]
    kinds = ("melee", "unarmed") if against == "unarmed" else ("melee",)
    return next((each for each in (*ready, gear.bare_hands(fight)) if each.weapon.kind in kinds), None)


def safest(fight: Fight, fighter: Fighter, attacker: str, against: Kind) -> str:
    """The reply of a silent player: the shield against a shot, or else the better manoeuvre."""
    if against == "shot" and gear.shield(fight, fighter):
        return "shield"
    if awareness.is_defenceless(fighter, attacker):
        return "take"
    possible = manoeuvres(fight, fighter, against)
    if len(possible) == 1:
        return possible[0]
    return max(possible, key=lambda manoeuvre: bonus(roll(fight, fighter, manoeuvre, against)))


def roll(fight: Fight, fighter: Fighter, manoeuvre: str, against: Kind, save_best: bool = False) -> Roll:
    """A parry is dexterity + the weapon's ability, and a dodge agility + dodge; then 3d10 and modifiers."""
    parrying = parrying_arm(fight, fighter, against) if manoeuvre == "parry" else None
    if parrying is None:
        terms = modifiers.abilities(fighter, "dodge")
    else:
        terms = modifiers.abilities(fighter, parrying.weapon.skill) + modifiers.damaged(fight, fighter, parrying)
    terms += equipment(fight, fighter, parrying)
    terms += stance(fight, fighter, save_best)
    terms += modifiers.global_modifiers(fight, fighter)
    terms += fight.modifiers(fighter, "defence")
    return three_d10(fight.values, fighter.id, "defence", manoeuvre, terms)


def equipment(fight: Fight, fighter: Fighter, parrying: Arm | None = None) -> list[Term]:
    """The bonuses of shield and weapons, and in a cramped place the reach of each weapon that takes part."""
    main, hand, terms = gear.in_hand(fight, fighter), parrying and parrying.hand, []
    if (shield := gear.shield(fight, fighter)) and "shields" in fighter.sheet.skills:
        source = source_of(fight.ruleset, ("shields", gear.held(fighter, "off"), "defence"))
        terms.append(Term("shield", shield.defence, source))
    if own := main.weapon.defence:
        terms.append(Term("weapon", own, source_of(fight.ruleset, ("weapons", main.key, "defence"))))
    if own > 0 or hand == "main":
        terms += modifiers.cramped(fight, main)
    helping = two_weapons.defensive_mode(fight, fighter)
    if helping or hand == "off":
        terms += helping + modifiers.cramped(fight, gear.in_hand(fight, fighter, "off"))
    return terms


def stance(fight: Fight, fighter: Fighter, save_best: bool = False) -> list[Term]:
    """Closing in defence; and the flat penalty on all defences of a round but one, the first by default."""
    terms = []
    if fighter.turn.declared.action == "guard":
        terms.append(Term("guard", fight.values.guard_bonus, BOOK))
    if save_best or fighter.turn.best_spent:
        terms.append(Term("save_best" if save_best else "further", fight.values.further_defence, BOOK))
    return terms


def margin_needed(fight: Fight, against: Kind) -> int:
    """By how much a defence must beat a thrown or shot missile."""
    return fight.values.missile_margins.get(against, 0)


def verdict(triples: Triples, defence: Throw, attack: Throw, margin: int) -> Verdict:
    """The higher total wins and a tie goes to the defence, unless a triple decides."""
    if fumbles(triples, defence):
        return "fumbled"
    if attack.triple == triples.succeeds:
        return "answered" if defence.triple >= triples.answers_from else "unstoppable"
    if defence.triple == triples.succeeds:
        return "perfect"
    lead = defence.total - attack.total
    if lead < margin:
        return "beaten" if lead < 0 else "too_slow"
    return "held" if lead else "tied"
