"""Fleeing (house): a whole turn's actions, spent on a challenge of speed against the fastest pursuer's."""

from rules.core import crossroads
from rules.core.rolls import HOUSE, SHEET, Roll, Term, Tested
from rules.core.state import Attempt
from rules.sfida import gear, movement
from rules.sfida.state import Fight, Fighter


def is_possible(fight: Fight, fighter: Fighter) -> bool:
    return movement.allowance(fight, fighter) > 0 and not fighter.turn.grounded


def test(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    """Only an enemy who is within one move of the runner gives chase."""
    enemies = fight.state.enemies_of(fighter)
    pursuers = [each for each in enemies if crossroads.gap(fighter, each) <= gear.speed(fight, each)]
    terms = [Term("flight", fight.values.flight, HOUSE)]
    if fastest := max(pursuers, key=lambda each: gear.speed(fight, each), default=None):
        terms.append(Term("pursuit", gear.speed(fight, fastest), SHEET, fastest.id))
    difficulty = fight.roll(Roll(fighter.id, "test", "difficulty", terms=tuple(terms)))
    own = Term("speed", gear.speed(fight, fighter), SHEET), *fight.modifiers(fighter, "defence")
    challenge = Roll(fighter.id, "test", "flee", 1, fight.values.die, own, needs=difficulty.total)
    return Tested.of(difficulty, fight.roll(challenge))
