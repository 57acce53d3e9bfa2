"""The tests that are no attack: of a score, at a Fato's word, and of flight."""

from rules.book.formulas.moment import Throw
from rules.book.formulas.nodes import ACTOR, Constant
from rules.book.model import Book, Test
from rules.book.play.state import Fight, Fighter
from rules.book.play.telling import Play
from rules.core.rolls import Tested
from rules.core.state import Attempt

#: What is tested where a sheet has no number.
LUCK = "plain_luck"


def testable(book: Book) -> tuple[str, ...]:
    return (*book.scores, *book.derived) or (LUCK,)


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    book = fight.values.book
    with Play(fight, fighter) as at:
        formula = book.scores.get(score) or book.derived.get(score)
        at.facts["score"] = at.number(formula) if formula else 0
        at.facts["difficulty"] = book.test.difficulty if difficulty is None else difficulty
        return _tested(at, book.test, "test")


def flight(fight: Fight, fighter: Fighter, attempt: Attempt) -> Tested:
    """A Fato who judges it may name a score to test, or give the number to reach."""
    if attempt.score:
        return trial(fight, fighter, attempt.score, attempt.difficulty)
    test = fight.values.book.flight
    if attempt.difficulty is not None:
        test = test._replace(against=test.against._replace(node=Constant(attempt.difficulty)))
    with Play(fight, fighter, next(iter(fight.state.enemies_of(fighter)), None)) as at:
        return _tested(at, test, "flee")


def _tested(at: Play, test: Test, label: str) -> Tested:
    total = at.total(Throw(test.roll, ACTOR, "test", label))
    needed = at.total(Throw(test.against, ACTOR, "test", "difficulty"))
    return Tested(total <= needed if test.wins == "low" else total >= needed, total, needed, at.working())
