"""A Fato's test of an attribute (house): a d20 plus the score must reach the difficulty."""

from rules.core.phrases import say
from rules.core.rolls import SHEET, Roll, Term
from rules.runeforged.state import Fight, Fighter


def trial(fight: Fight, fighter: Fighter, attribute: str, difficulty: int | None) -> None:
    needs = fight.values.test_difficulty if difficulty is None else difficulty
    score = Term(attribute, fighter.sheet.score(attribute), SHEET)
    rolled = fight.roll(Roll(fighter.id, "test", "test", 1, fight.values.die, (score,), needs=needs))
    key = "trial-passed" if rolled.total >= needs else "trial-failed"
    fight.tell(say(key, who=fighter.id, sheet=attribute), rolled)
