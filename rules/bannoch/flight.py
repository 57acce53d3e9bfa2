"""Fleeing (house): an attack round spent on a test of dexterity, which is easier out of a melee or on horseback."""

from rules.bannoch import mounted, movement, trials
from rules.bannoch.state import Fight, Fighter
from rules.core.rolls import HOUSE, Term, Tested
from rules.core.state import Attempt


def test(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    flight = fight.values.flight
    helps = (
        Term("clear", flight.clear * (not movement.in_melee(fight, fighter)), HOUSE),
        Term("riding", flight.riding * mounted.is_riding(fighter), HOUSE),
        *fight.modifiers(fighter, "defence"),
    )
    terms = (*trials.dexterity(fight, fighter), *(each for each in helps if each.value))
    _passed, working = trials.attempt(fight, trials.trial(fighter, "test", "flee", terms))
    return Tested.of(*working)
