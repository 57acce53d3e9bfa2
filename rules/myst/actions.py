"""Actions other than attacks: approaching, fleeing, and anything else, which may last several rounds."""

from msgspec.structs import replace

from rules.core import attempts
from rules.core.phrases import say
from rules.core.rolls import Roll, Rolled, Tested, total_of
from rules.core.state import Attempt
from rules.myst import distance, modifiers, pairs
from rules.myst.open_ended import point_out_triple, reaches, three_d10, throw
from rules.myst.state import Fight, Fighter

#: The ability that each action is rolled with.
_SCORE = {"flee": "dodge", "other": "dexterity"}


def _test_roll(fight: Fight, fighter: Fighter, score: str, label: str) -> Roll:
    terms = modifiers.abilities(fighter, score) + modifiers.wounds(fight, fighter)
    if score != "constitution":
        terms += modifiers.encumbrance(fight, fighter)
    return three_d10(fight.values, fighter.id, "action", label, terms)


def roll(fight: Fight, fighter: Fighter) -> Roll:
    action = fighter.turn.declared.action
    return _test_roll(fight, fighter, _SCORE[action], action)


def rounds_left(fighter: Fighter) -> int:
    """Counting this one. A long action is rolled only in its last round."""
    return fighter.task or fighter.turn.declared.rounds


def _judge(fight: Fight, rolled: Rolled, difficulty: int) -> Tested:
    """Success depends on the difficulty alone."""
    point_out_triple(fight, rolled)
    shown = Rolled(replace(rolled.roll, needs=difficulty), rolled.faces, rolled.total)
    return Tested(reaches(fight.values.triples, throw(rolled), difficulty), rolled.total, difficulty, (shown,))


def approach(fight: Fight, fighter: Fighter, _: Rolled | None) -> None:
    """Walking into a melee that is under way is joining late, at the lowest priority."""
    state = fight.state
    target, was_engaged = state.fighters[fighter.turn.declared.target], distance.is_engaged(fight, fighter)
    distance.close_in(fight, fighter, target)
    fighter.clear = False
    target.clear &= distance.gap(fighter, target) > 0
    if (state.clashed or not state.first_round) and not was_engaged and distance.is_engaged(fight, fighter):
        pairs.to_the_back(state, [fighter.id])
    fight.tell(say("approaches", who=fighter.id, target=target.id, metres=distance.gap(fighter, target)))


def flee(fight: Fight, fighter: Fighter, rolled: Rolled | None) -> None:
    """It is easier with no enemy at hand, as after breaking off."""
    pressed = distance.is_engaged(fight, fighter)
    difficulty = fight.values.flee_in_melee if pressed else fight.values.flee_when_clear
    _attempt(fight, fighter, rolled, difficulty)


def other(fight: Fight, fighter: Fighter, rolled: Rolled | None) -> None:
    fighter.task = rounds_left(fighter) - 1
    if fighter.task:
        fight.tell(say("task-goes-on", who=fighter.id, rounds=fighter.task))
        return
    _attempt(fight, fighter, rolled, fight.values.other_difficulty)


def _attempt(fight: Fight, fighter: Fighter, rolled: Rolled | None, difficulty: int) -> None:
    """The Master sets the difficulty, so a Fato in the chair is asked. The house's stands in for theirs."""
    action, fighter.turn.rolled = fighter.turn.declared.action, rolled
    attempts.begin(fight, fighter, action, score=_SCORE[action], difficulty=difficulty, ask=True)


def test(fight: Fight, fighter: Fighter, attempt: Attempt) -> Tested:
    """A roll made for priority is the action's. If the Fato has named another ability, its dice still stand."""
    assert attempt.difficulty is not None
    rolled, fighter.turn.rolled = fighter.turn.rolled, None
    wanted = _test_roll(fight, fighter, attempt.score, attempt.move)
    if rolled is None:
        rolled = fight.roll(wanted)
    elif attempt.score != _SCORE[attempt.move]:
        rolled = Rolled(wanted, rolled.faces, total_of(wanted, sum(rolled.faces)))
    return _judge(fight, rolled, attempt.difficulty)


def drop_unless_continued(fight: Fight, fighter: Fighter) -> None:
    """A long action must be declared again every round."""
    if fighter.task and fighter.turn.declared.action != "other":
        fighter.task = 0
        fight.tell(say("task-dropped", who=fighter.id))


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    """A Fato's test of one ability, by default against the difficulty of a normal action."""
    needed = fight.values.base_difficulty if difficulty is None else difficulty
    return _judge(fight, fight.roll(_test_roll(fight, fighter, score, "test")), needed)
