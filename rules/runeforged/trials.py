"""A Fato's test of an attribute (house): a d20 plus the score must reach the difficulty."""

from rules.core.rolls import SHEET, Roll, Term, Tested
from rules.runeforged.state import Fight, Fighter


def trial(fight: Fight, fighter: Fighter, attribute: str, difficulty: int | None) -> Tested:
    needs = fight.values.test_difficulty if difficulty is None else difficulty
    score = Term(attribute, fighter.sheet.score(attribute), SHEET)
    return Tested.of(fight.roll(Roll(fighter.id, "test", "test", 1, fight.values.die, (score,), needs=needs)))
