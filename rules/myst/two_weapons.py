"""Fighting with two weapons: the second one either helps every defence or strikes a second blow."""

from rules.core.rolls import BOOK, Term
from rules.myst import gear
from rules.myst.state import Fight, Fighter


def can_strike_twice(fight: Fight, fighter: Fighter) -> bool:
    return gear.has_second_weapon(fight, fighter) and not gear.in_hand(fight, fighter).weapon.missile


def defensive_mode(fight: Fight, fighter: Fighter) -> list[Term]:
    """Declaring the offensive mode gives the bonus up for the whole round, whatever becomes of the attack."""
    if not gear.has_second_weapon(fight, fighter) or _attacks_with_it(fight, fighter):
        return []
    return [Term("off_hand", fight.values.off_hand_defence, BOOK)]


def _attacks_with_it(fight: Fight, fighter: Fighter) -> bool:
    return fighter.turn.declared.second_weapon or gear.wielded(fight, fighter).hand == "off"


def second_attack(fight: Fight, fighter: Fighter) -> list[Term]:
    """The second blow's penalty, which the ambidextrous and the trained are spared."""
    skills = fighter.sheet.skills
    if "ambidextrous" in skills or "two_weapons" in skills:
        return []
    return [Term("second_weapon", fight.values.second_attack, BOOK)]


def keeps_second_blow(fighter: Fighter) -> bool:
    """It is lost by whoever had to defend before acting."""
    return fighter.turn.declared.second_weapon and not fighter.turn.defended
