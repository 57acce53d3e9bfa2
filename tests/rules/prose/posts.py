"""Fights in which each kind of move is on offer, and posts read in them."""

from functools import cache

from rules import registry
from rules.core import prose
from rules.core.reading import Reader
from rules.core.working import problem
from tests.rules.helpers import Bout

_FOOTWORK = ("advance", "reposition", "move", "run")


@cache
def turn_for(ruleset, move, others=("Bruno",)):
    """A fight in which Ada may make this move."""
    rules = registry.get(ruleset)
    fighters = [{"name": "Ada"}, *({"name": each, "side": "B"} for each in others)]
    options = {"distance": 20} if move in _FOOTWORK else {}
    for seed in range(20):
        bout = Bout(ruleset, *fighters, options=options, seed=seed)
        for _ in range(30):
            pending = bout.referee.pending(bout.state)
            mine = next((each for each in pending if each.fighter == bout.ids["Ada"]), None)
            if mine and mine.move(move):
                return prose.Turn(bout.referee, bout.state, Reader(rules.folder, {}, bout.played.names), mine)
            if not pending:
                break
            due = next((each for each in pending if each is not mine and due_to_attack(each)), pending[0])
            attacks = due is not mine and due_to_attack(due) and move in rules.defences
            bout.do(bout.played.names[due.fighter], "attack" if attacks else due.safe)
    raise AssertionError(f"{move} is never on offer in {ruleset}")


def due_to_attack(decision):
    return decision.move("attack") and not decision.move("confirm")


def read(ruleset, move, text, form=None, *, free=False, others=("Bruno",), **given):
    """`free` reads it as a post with no form, in a fight where the move is on offer."""
    moves = () if free else [(move, form or {})]
    return prose.read(turn_for(ruleset, move, others), prose.Given(text, moves, **given))


def made(reading):
    """The moves, as `[move, fields]` in a row, of a reading that has no doubt."""
    assert not reading.doubts, reading.doubts
    return [part for each in reading.answers for part in (each.move, each.fields)]


def worded(words, phrases):
    return " ".join(problem(words, each) for each in phrases)
