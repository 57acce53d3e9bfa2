"""Fleeing (house): every action that is left, spent on a test of dexterity that is harder with an enemy close by."""

from rules.core import crossroads
from rules.core.rolls import SHEET, Roll, Term, Tested
from rules.core.state import Attempt
from rules.runeforged import movement
from rules.runeforged.state import Fight, Fighter


def test(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    """An enemy gives chase if one action's movement would bring them to the runner."""
    enemies = fight.state.enemies_of(fighter)
    chased = any(crossroads.gap(fighter, each) <= movement.allowance(fight, each) for each in enemies)
    needs = fight.values.flight.chased if chased else fight.values.flight.clear
    terms = Term("dexterity", fighter.sheet.dexterity, SHEET), *fight.modifiers(fighter, "defence")
    return Tested.of(fight.roll(Roll(fighter.id, "test", "flee", 1, fight.values.die, terms, needs=needs)))
