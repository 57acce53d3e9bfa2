"""Tests of a characteristic, and shots: one d10 at or under a score. A 1 always passes and a 10 never."""

from typing import NamedTuple

from rules.bannoch.sheet import NONE
from rules.bannoch.state import Fight, Fighter
from rules.core import odds
from rules.core.rolls import HOUSE, SHEET, Roll, Rolled, Term, Tested, total_of

DIE = 10
SCORES = ("mastery", "strength", "dexterity", "endurance", "aim", "perception")


class Trial(NamedTuple):
    #: The sum that gives the score, and the die rolled against it.
    score: Roll
    die: Roll
    highest_pass: int

    @property
    def chance(self) -> float:
        return 1 - odds.at_least(self.die, self.highest_pass + 1)


def trial(fighter: Fighter, purpose: str, label: str, terms: tuple[Term, ...]) -> Trial:
    score = Roll(fighter.id, purpose, "score", terms=terms)
    highest = min(DIE - 1, max(1, total_of(score, 0)))
    return Trial(score, Roll(fighter.id, purpose, label, 1, DIE, needs=highest, under=True), highest)


def attempt(fight: Fight, trial: Trial) -> tuple[bool, tuple[Rolled, ...]]:
    """Whether it passed, and the working. A score that nothing changed needs no sum."""
    score, die = fight.roll(trial.score), fight.roll(trial.die)
    return die.total <= trial.highest_pass, (score, die) if len(trial.score.terms) > 1 else (die,)


def dexterity(fight: Fight, fighter: Fighter) -> tuple[Term, ...]:
    """Dexterity as the armour leaves it."""
    score, armour = Term("dexterity", fighter.sheet.dexterity, SHEET), fighter.sheet.armour
    hindrance = armour != NONE and fight.values.armours[armour].dexterity
    return (score, Term(armour, hindrance, HOUSE)) if hindrance else (score,)


def called_by_fato(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    """The difficulty comes off the score."""
    on_sheet = Term(score, getattr(fighter.sheet, score), SHEET)
    terms = dexterity(fight, fighter) if score == "dexterity" else (on_sheet,)
    if difficulty:
        terms += (Term("difficulty", -difficulty, "fato"),)
    _, working = attempt(fight, trial(fighter, "test", "test", terms))
    return Tested.of(*working)
