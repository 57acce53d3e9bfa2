"""Actions other than attacks: approaching, fleeing, and anything else, which may last several rounds."""

from msgspec.structs import replace

from rules.core.phrases import say
from rules.core.rolls import Roll, Rolled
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


def _judge(fight: Fight, rolled: Rolled, difficulty: int) -> tuple[bool, Rolled]:
    """Success depends on the difficulty alone."""
    point_out_triple(fight, rolled)
    shown = Rolled(replace(rolled.roll, needs=difficulty), rolled.faces, rolled.total)
    return reaches(fight.values.triples, throw(rolled), difficulty), shown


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
    escapes, shown = _judge(fight, rolled or fight.roll(roll(fight, fighter)), difficulty)
    fight.tell(say("flight-succeeds" if escapes else "flight-fails", who=fighter.id), shown)
    if escapes:
        fight.put_out(fighter, "fled")


def other(fight: Fight, fighter: Fighter, rolled: Rolled | None) -> None:
    fighter.task = rounds_left(fighter) - 1
    if fighter.task:
        fight.tell(say("task-goes-on", who=fighter.id, rounds=fighter.task))
        return
    done, shown = _judge(fight, rolled or fight.roll(roll(fight, fighter)), fight.values.other_difficulty)
    fight.tell(say("task-succeeds" if done else "task-fails", who=fighter.id), shown)


def drop_unless_continued(fight: Fight, fighter: Fighter) -> None:
    """A long action must be declared again every round."""
    if fighter.task and fighter.turn.declared.action != "other":
        fighter.task = 0
        fight.tell(say("task-dropped", who=fighter.id))


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> None:
    """A Fato's test of one ability, by default against the difficulty of a normal action."""
    needed = fight.values.base_difficulty if difficulty is None else difficulty
    passed, shown = _judge(fight, fight.roll(_test_roll(fight, fighter, score, "test")), needed)
    fight.tell(say("trial-passed" if passed else "trial-failed", who=fighter.id, sheet=score), shown)
