"""Holds. The book counts them among bare-handed attacks, and what one does is the house's.

A grapple is met like a punch. It deals no damage: its target is held, and attacks worse and cannot dodge.
"""

from typing import Final

from rules.bannoch import hands, trials
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter
from rules.core.phrases import say
from rules.core.rolls import HOUSE, SHEET, Roll, Rolled, Term, Tested
from rules.core.state import Attempt

#: What a held fighter cannot spend their round on.
BARRED: Final = ("aim", "draw", "move", "remount", "dismount", "flee")


def is_held(fighter: Fighter) -> bool:
    return "held" in fighter.conditions


def has_a_hand_for_it(fight: Fight, fighter: Fighter) -> bool:
    return not hands.can_parry_a_weapon(fight, fighter, "main")


def hindrance(fight: Fight, blow: Blow) -> tuple[Term, ...]:
    """What being held takes from an attack's dice, or from a shot's Mira."""
    return (Term("held", fight.values.held_dice, HOUSE),) if blow.held else ()


def seize(holder: Fighter, target: Fighter) -> None:
    target.conditions["held"], target.held_by = 1, holder.id


def release(fighter: Fighter) -> None:
    fighter.conditions.pop("held", None)
    fighter.held_by = ""


def keeps_hold(fight: Fight, holder: Fighter, move: str) -> bool:
    """A hold outlasts a round spent on nothing else, or on the same enemy with the main hand still bare."""
    blows = [blow for blow in fight.state.blows if blow.by == holder.id]
    if not blows:
        return move in ("pass", "other")
    bare = all(blow.weapon == NONE for blow in blows if blow.hand == "main")
    return bare and fight.state.fighters[blows[0].at].held_by == holder.id


def let_go(fight: Fight, holder: Fighter) -> None:
    for fighter in fight.state.fighters.values():
        if fighter.held_by == holder.id:
            release(fighter)
            if holder.out is None and fighter.out is None:
                fight.tell(say("lets-go", who=holder.id, target=fighter.id))


def loosen(fight: Fight) -> None:
    """Ends the holds of those who are out, on the ground or no longer in reach."""
    for fighter in fight.state.fighters.values():
        holder = fight.state.fighters.get(fighter.held_by)
        if holder and (
            holder.out or fighter.out or "prone" in holder.conditions or holder.position != fighter.position
        ):
            let_go(fight, holder)


def struggle(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    """Strength against strength, and a tie to the holder. A hold that the Fato gave takes one success."""
    holder = fight.state.fighters.get(fighter.held_by)
    own, *against = [_strength(fight, each) for each in (fighter, holder) if each]
    needed = sum(each.total for each in against) + 1
    return Tested(own.total >= needed, own.total, needed, (own, *against))


def _strength(fight: Fight, fighter: Fighter) -> Rolled:
    dice = (Term("strength", fighter.sheet.strength, SHEET),)
    success = fight.values.success
    return fight.roll(Roll(fighter.id, "test", "struggle", dice[0].value, trials.DIE, pool=dice, success=success))
