from random import Random

import pytest

from rules.core.dice import ChanceDice
from rules.core.random_play import random_answer
from rules.core.referee import Referee
from rules.core.rulings import Entrant
from rules.lab import bouts
from rules.lab.bouts import Corner, Tally
from rules.lab.players import LEVELS, choose
from tests.rules import example
from tests.rules.helpers import random_start, random_steps

THINKING = ("easy", "hard")


def match(referee, level, rival, duels, **options):
    tally, a, b = Tally(), Corner("a", referee.preset(), level), Corner("b", referee.preset(), rival)
    for number in range(duels):
        tally.count(bouts.play(referee, a, b, options, Random(number).random, b_challenges=number % 2 == 1))
    return tally


@pytest.mark.parametrize("level", THINKING)
def test_every_answer_is_legal_and_leaves_the_fight_as_it_was(referee, level, monkeypatch):
    monkeypatch.setattr("rules.lab.hard.BUDGET", 1)
    random, asked = Random(0), 0
    for seed in range(10 if level == "easy" else 4):
        for state, _ in random_steps(referee, seed, 2 + seed % 3, wild=True, most=10):
            state = referee.copy(state)
            for fighter in state.fighters.values():
                fighter.hidden = seed % 2 == 1 and random.random() < 0.7
            before = referee.dump(state)
            for decision in referee.pending(state)[:1]:
                referee.check(state, choose(level, referee, state, decision.fighter, random.random))
                asked += 1
            assert referee.dump(state) == before
    assert asked > 20


def test_the_hard_level_beats_random_play_seventy_times_in_a_hundred(referee):
    assert match(referee, "hard", "random", 10).wins["a"] >= 7


def test_easy_duels_are_short_and_end_in_a_defeat(referee):
    tally = match(referee, "easy", "easy", 20)
    assert set(tally.endings) <= {"defeated", "all_out"}
    assert 4 <= tally.length_at(0.5) <= 15


@pytest.mark.parametrize("options", [{"distance": 25}, {"training": True}], ids=str)
def test_easy_fighters_find_each_other_and_finish_on_other_terms(referee, options):
    assert match(referee, "easy", "easy", 8, **options).endings.get("defeated", 0) >= 7


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_rule_set_needs_nothing_added_to_be_played(level):
    assert match(Referee(example.RULES), level, "random", 4).endings == {"defeated": 4}


def choices(level, referee, state, fighter):
    """Its answers on a few streams of chance, and how much of each it used, which shows any other line of thought."""
    streams = [Random(seed) for seed in range(2)]
    return [(choose(level, referee, state, fighter, each.random), each.random()) for each in streams]


@pytest.mark.parametrize("level", THINKING)
def test_a_hidden_sheet_makes_no_difference_to_its_choice(referee, level):
    dice, compared = ChanceDice(Random(1).random), 0
    entrants = [Entrant("me", "a", referee.preset()), Entrant("foe", "b", referee.preset(), npc=True, hidden=True)]
    state = referee.start(entrants, {}, dice).state
    while not (mine := [each for each in referee.pending(state) if each.fighter == "me" and not each.defence]):
        decision = referee.pending(state)[0]
        state = referee.apply(state, choose("easy", referee, state, decision.fighter, dice.chance), dice).state
    for sheet in referee.values.presets.values():
        other = referee.copy(state)
        other.fighters["foe"].sheet = sheet
        if sheet != state.fighters["foe"].sheet and mine[0] in referee.pending(other):
            assert choices(level, referee, other, "me") == choices(level, referee, state, "me")
            compared += 1
    assert compared


def test_a_sealed_choice_makes_no_difference_to_its_choice(referee):
    random, sealed, compared = Random(0), False, 0
    for _ in range(6):
        state = random_start(referee, random).state
        first, *others = referee.pending(state)
        sealed |= first.sealed
        answers = [random_answer(referee.fight(state), first, referee.catalogue, random.random) for _ in "ab"]
        if first.sealed and others and answers[0] != answers[1]:
            one, other = (referee.apply(state, each, ChanceDice(Random(0).random)).state for each in answers)
            assert choices("hard", referee, one, others[0].fighter) == choices(
                "hard", referee, other, others[0].fighter
            )
            compared += 1
    assert bool(compared) == sealed
