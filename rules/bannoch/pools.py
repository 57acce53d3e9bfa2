"""The two rolls of an exchange, and who wins it: the book's "PvP combat", with the site's successes."""

from collections.abc import Iterator

from rules.bannoch import grapple, hands, sudden, trials
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter
from rules.bannoch.values import Values
from rules.core.rolls import BOOK, HOUSE, SHEET, Roll, Term


def attack_roll(fight: Fight, blow: Blow) -> Roll:
    """Maestria dice, by the posta and either the support or the off hand's penalty."""
    attacker, values = fight.state.fighters[blow.by], fight.values
    free = sudden.free_successes(fight, blow)
    ruled = fight.modifiers(attacker, "attack")
    if needed := attacker.sheet.to_defend:
        return _threshold(attacker, "attack", (Term("to_defend", needed, SHEET), *free, *ruled))
    dice, success = [Term("mastery", attacker.sheet.mastery, SHEET)], values.success
    if blow.hand == "off":
        dice.append(hands.off_hand_penalty(fight, blow.weapon))
    if shift := values.poste[attacker.posta].attack_dice:
        dice.append(Term(attacker.posta, shift, HOUSE))
    if blow.support != NONE:
        dice.append(Term(blow.support, values.supports[blow.support].attack_dice, HOUSE))
        success += values.supports[blow.support].success_shift
    return _pool(attacker, "attack", "attack", (*dice, *grapple.hindrance(fight, blow), *ruled), success, free)


def defence_roll(fight: Fight, blow: Blow) -> Roll | None:
    """A blow that is taken meets no roll, and so no successes."""
    if blow.defence == "take":
        return None
    defender, values = fight.state.fighters[blow.at], fight.values
    ruled = fight.modifiers(defender, "defence")
    if blow.defence == "threshold":
        return _threshold(defender, "defence", (Term("to_hit", defender.sheet.to_hit, SHEET), *ruled))
    dice = list(own_dice(fight, defender, blow.defence))
    if shift := values.poste[defender.posta].defence_dice:
        dice.append(Term(defender.posta, shift, HOUSE))
    if blow.support != NONE and (shift := values.supports[blow.support].enemy_dice):
        dice.append(Term(blow.support, shift, HOUSE))
    if sudden.is_sudden(fight, blow):
        dice.append(Term("sudden", values.sudden.defence_dice, BOOK))
    return _pool(defender, "defence", blow.defence, (*dice, *ruled), values.success)


def own_dice(fight: Fight, defender: Fighter, defence: str) -> tuple[Term, ...]:
    """Dexterity for a dodge and Maestria for a parry, before what tells on every defence alike."""
    if defence == "dodge":
        return trials.dexterity(fight, defender)
    mastery = Term("mastery", defender.sheet.mastery, SHEET)
    return (mastery, hands.off_hand_penalty(fight, defender.sheet.off_hand)) if defence == "parry_off" else (mastery,)


def success_from(values: Values, roll: Roll) -> Iterator[tuple[str, ...]]:
    """The usual face, and what the attack's support shifts it by."""
    yield ("success",)
    if roll.success != values.success:
        yield from (("supports", each.key, "success_shift") for each in roll.pool if each.key in values.supports)


def hits(blow: Blow, attack: int, against: int) -> bool:
    """A tie goes to the defence, but equalling an NPC's threshold is enough."""
    return attack >= against if blow.defence == "threshold" else attack > against


def _pool(
    fighter: Fighter,
    purpose: str,
    label: str,
    dice: tuple[Term, ...],
    success: int,
    free: tuple[Term, ...] = (),
) -> Roll:
    count = max(1, sum([term.value for term in dice]))
    return Roll(fighter.id, purpose, label, count, trials.DIE, free, dice, success, floor=0)


def _threshold(npc: Fighter, purpose: str, terms: tuple[Term, ...]) -> Roll:
    """An NPC with a threshold rolls nothing: the Fato has said how many successes it takes."""
    return Roll(npc.id, purpose, "threshold", terms=terms, floor=1)
