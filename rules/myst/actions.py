"""Phase 3, for actions that are rolled and are no attack: success depends on the Master's difficulty alone.

They are fleeing, bandaging, picking something up, and anything else, which may last several rounds.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core import attempts
from rules.core.phrases import say
from rules.core.rolls import Roll, Rolled, Term, Tested, total_of
from rules.core.state import Attempt
from rules.myst import bandaging, distance, drawing, modifiers
from rules.myst.open_ended import point_out_triple, reaches, three_d10, throw
from rules.myst.state import Fight, Fighter

ROLLED = ("flee", "other", "bandage", "pick_up")


def _score(fighter: Fighter) -> str:
    declared = fighter.turn.declared
    return {"flee": "dodge", "bandage": "dexterity", "pick_up": "athletics"}.get(declared.action, declared.ability)


def _difficulty(fight: Fight, fighter: Fighter) -> int:
    """The house's stands in for the Master's. Flight is easier with no enemy at hand, as after breaking off."""
    values, action = fight.values, fighter.turn.declared.action
    if action == "flee":
        return values.flee_in_melee if distance.is_engaged(fight, fighter) else values.flee_when_clear
    return values.bandage_difficulty if action == "bandage" else values.other_difficulty


def _test_roll(fight: Fight, fighter: Fighter, score: str, label: str, ruled: Iterable[Term] = ()) -> Roll:
    terms = modifiers.abilities(fighter, score) + modifiers.wounds(fight, fighter)
    if score != "constitution":
        terms += modifiers.encumbrance(fight, fighter)
    return three_d10(fight.values, fighter.id, "action", label, [*terms, *ruled])


def roll(fight: Fight, fighter: Fighter, score: str = "") -> Roll:
    action = fighter.turn.declared.action
    return _test_roll(fight, fighter, score or _score(fighter), action, fight.modifiers(fighter, "any"))


def is_rolled_now(fighter: Fighter) -> bool:
    """A long action is rolled only in its last round."""
    return fighter.turn.declared.action in ROLLED and _rounds_left(fighter) == 1


def _rounds_left(fighter: Fighter) -> int:
    return fighter.task or fighter.turn.declared.rounds


def attempt(fight: Fight, fighter: Fighter) -> None:
    """A Fato in the chair is asked for the difficulty, and may name another ability."""
    declared = fighter.turn.declared
    fighter.task = _rounds_left(fighter) - 1
    if fighter.task:
        fighter.task_ability = declared.ability
        fight.tell(say("task-goes-on", who=fighter.id, rounds=fighter.task))
    else:
        difficulty = _difficulty(fight, fighter)
        attempts.begin(fight, fighter, declared.action, score=_score(fighter), difficulty=difficulty, ask=True)


def test(fight: Fight, fighter: Fighter, tried: Attempt) -> Tested:
    """A roll made for priority is the action's. If the Fato has named another ability, its dice still stand."""
    assert tried.difficulty is not None
    rolled, fighter.turn.rolled = fighter.turn.rolled, None
    if rolled is None:
        rolled = fight.roll(roll(fight, fighter, tried.score))
    elif tried.score != _score(fighter):
        ruled = (term for term in rolled.roll.terms if term.source == "fato")
        wanted = _test_roll(fight, fighter, tried.score, tried.move, ruled)
        rolled = Rolled(wanted, rolled.faces, total_of(wanted, sum(rolled.faces)))
    return _judge(fight, rolled, tried.difficulty)


def _judge(fight: Fight, rolled: Rolled, difficulty: int) -> Tested:
    point_out_triple(fight, rolled)
    shown = Rolled(replace(rolled.roll, needs=difficulty), rolled.faces, rolled.total)
    return Tested(reaches(fight.values.triples, throw(rolled), difficulty), rolled.total, difficulty, (shown,))


def attempted(fight: Fight, fighter: Fighter, tried: Attempt, succeeds: bool) -> None:
    """A verdict given outright leaves a roll for priority unused, and it must not outlive the action."""
    fighter.turn.rolled = None
    if succeeds and tried.move == "bandage":
        bandaging.bandage(fight, fighter)
    elif succeeds and tried.move == "pick_up":
        drawing.pick_up(fight, fighter)


def drop_unless_continued(fight: Fight, fighter: Fighter) -> None:
    """A long action must be declared again every round."""
    if fighter.task and fighter.turn.declared.action != "other":
        fighter.task = 0
        fight.tell(say("task-dropped", who=fighter.id))


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    """A Fato's test of one ability, by default against the difficulty of a normal action."""
    needed = fight.values.base_difficulty if difficulty is None else difficulty
    return _judge(fight, fight.roll(_test_roll(fight, fighter, score, "test")), needed)
