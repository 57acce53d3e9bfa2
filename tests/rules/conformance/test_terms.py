"""First blood and a number of turns, in every rule set."""

from random import Random

import pytest

from rules.core import rulings
from rules.core.dice import ChanceDice
from rules.core.moves import Answer
from rules.core.state import Ending
from rules.core.wording import LANGUAGES
from tests.rules.conformance.effort import tries
from tests.rules.helpers import any_answer, told, words_of


def start(referee, random, old_wounds=(0, 0), **options):
    entrants = [
        rulings.Entrant(f"f{each}", f"s{each}", referee.preset(), damage=damage)
        for each, damage in enumerate(old_wounds, 1)
    ]
    return referee.start(entrants, options, ChanceDice(random.random)).state


def played(referee, state, random, choose):
    """The last state, the answers given, and the events."""
    answers, events = [], []
    while not state.ending:
        answers.append(choose(referee, state, random))
        state, more = referee.apply(state, answers[-1], ChanceDice(random.random))
        events += more
    for language in LANGUAGES:
        told(words_of(referee, language), events[-6:])
    return state, answers, events


def safely(referee, state, _):
    decision = referee.pending(state)[0]
    return Answer(decision.fighter, decision.safe)


def test_first_blood_ends_at_the_first_blow_that_tells_and_not_for_old_wounds(referee):
    for seed in tries(referee, 8):
        random = Random(seed)
        state = start(referee, random, (3, 1), first_blood=True)
        state, _, events = played(referee, state, random, any_answer)
        telling = [each.blow.at for each in events if each.blow and each.blow.damage]
        # Two blows may fall together, and then both fighters bleed.
        assert sorted(telling) == [each.id for each in state.fighters.values() if each.out]
        assert state.ending.winner == {("f1",): "s2", ("f2",): "s1"}.get(tuple(telling))
        assert telling


def test_first_blood_in_training_is_the_first_hit(referee):
    random = Random(0)
    state, _, _ = played(referee, start(referee, random, first_blood=True, training=True), random, any_answer)
    assert {(each.hits, each.out) for each in state.fighters.values() if each.hits or each.out} == {(1, "bloodied")}


@pytest.mark.parametrize(("old_wounds", "winner"), [((0, 0), None), ((2, 1), "s2"), ((0, 1), "s1")])
def test_after_the_agreed_turns_the_health_left_decides(referee, old_wounds, winner):
    random = Random(0)
    state, _, _ = played(referee, start(referee, random, old_wounds, rounds=2), random, safely)
    assert state.ending == Ending(winner, "rounds")


@pytest.mark.parametrize("count", [2, 3])
def test_everyone_has_exactly_the_agreed_turns_however_quiet_they_are(referee, count):
    random, turns = Random(0), referee.values.quiet_rounds + 1
    state = start(referee, random, (0,) * count, rounds=turns)
    assert words_of(referee, "en").phrase(referee.view(state).notes[-1]) == f"Turns left: {turns} of {turns}"
    _, answers, _ = played(referee, state, random, safely)
    acted = [each.fighter for each in answers if each.move != "confirm"]
    assert [acted.count(each) for each in state.fighters] == [turns] * count
