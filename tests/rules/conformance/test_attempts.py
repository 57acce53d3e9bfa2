"""Fleeing and free actions, in every rule set."""

from random import Random

import pytest

from rules.core import attempts, rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import FATO, Answer
from rules.core.state import Effect
from rules.core.wording import LANGUAGES
from rules.lab import players
from tests.rules.conformance.effort import tries
from tests.rules.conformance.test_rulings import HOLDING, any_ruling
from tests.rules.helpers import any_answer, random_start, told, words_of

SEATED = rulings.Chair(present=True)


class Attempting:
    """A duel of presets, in which the first fighter who can makes the move and everyone else plays safe."""

    def __init__(self, referee, move, seed=0, seat=None):
        random = Random(seed)
        self.referee, self.dice, self.events, self.by = referee, ChanceDice(random.random), [], None
        self.state = random_start(referee, random, seat=seat).state
        while not (self.state.attempts_made or referee.to_judge(self.state) or self.state.strike):
            decision = referee.pending(self.state)[0]
            makes_it = self.by is None and decision.move(move)
            self.by = decision.fighter if makes_it else self.by
            self.answer(decision.fighter, move if makes_it else decision.safe)
        self.enemy = next(each for each in self.state.fighters if each != self.by)

    def answer(self, fighter, move):
        return self._note(self.referee.apply(self.state, Answer(fighter, move), self.dice))

    def rule(self, ruling):
        return self._note(self.referee.rule(self.state, ruling, self.dice))

    def _note(self, step):
        self.state = self.referee.copy(step.state)
        self.events += step.events
        return self

    @property
    def story(self):
        return [" ".join(told(words_of(self.referee, each), self.events)) for each in LANGUAGES][-1]

    @property
    def damage(self):
        return self.state.fighters[self.by].damage, self.state.fighters[self.enemy].damage


def test_a_flight_either_loses_the_duel_or_the_turn(referee):
    fled = set()
    for seed in tries(referee, 25):
        duel = Attempting(referee, "flee", seed)
        (outcome,) = [each.strike for each in duel.events if each.strike and each.strike.attempt]
        assert duel.state.fighters[duel.by].out == ("fled" if outcome.hit else None)
        assert (duel.state.ending is not None) == outcome.hit
        assert "Fighter" in duel.story
        fled.add(outcome.hit)
    assert False in fled


@pytest.mark.parametrize("escapes", [True, False])
def test_a_flight_is_held_and_overruled_like_a_blow(referee, escapes):
    duel = Attempting(referee, "flee", seat=HOLDING)
    if referee.to_judge(duel.state):
        duel.answer(FATO, "let_be")
    with pytest.raises(Refusal):
        duel.rule(rulings.Publish(damage=3))
    assert duel.rule(rulings.Publish(escapes)).state.fighters[duel.by].out == ("fled" if escapes else None)


def test_with_no_fato_a_free_action_has_no_effect_and_the_story_says_so(referee):
    duel = Attempting(referee, "other")
    assert "With no Fato to judge it" in duel.story
    assert duel.damage == (0, 0)
    assert FATO not in [each.fighter for each in referee.pending(duel.state)]


def test_a_fato_is_asked_alone_and_one_who_leaves_holds_nothing_up(referee):
    duel = Attempting(referee, "other", seat=SEATED)
    assert [each.fighter for each in referee.pending(duel.state)] == [FATO]
    assert "With no Fato to judge it" in duel.rule(rulings.Chair(present=False)).story


def test_a_judged_action_hurts_one_fighter_and_heals_another(referee):
    duel = Attempting(referee, "other", seat=HOLDING)
    duel.rule(rulings.Damage(duel.by, 3))
    duel.rule(rulings.Judge("success", effects=(Effect(duel.enemy, "damage", 2), Effect(duel.by, "healing", 2))))
    assert duel.damage == (1, 2)
    with pytest.raises(Refusal):
        duel.rule(rulings.Judge("success"))


@pytest.mark.parametrize("passes", [True, False])
def test_a_test_decides_which_effects_follow(referee, passes):
    duel = Attempting(referee, "other", seat=HOLDING)
    effects = Effect(duel.enemy, "damage", 2), Effect(duel.by, "damage", 1, on_failure=True)
    duel.rule(rulings.Judge("test", referee.ruleset.testable[0], effects=effects))
    assert duel.state.strike.working
    assert duel.rule(rulings.Publish(passes)).damage == ((0, 2) if passes else (1, 0))


def any_judgement(referee, state, random):
    def effect():
        fighter, fails = random.choice(list(state.fighters)), random.random() < 0.3
        return random.choice(
            [
                Effect(fighter, "damage", random.choice([1, 99]), on_failure=fails),
                Effect(fighter, random.choice(["damage", "healing"]), dice="2d4-3", on_failure=fails),
                Effect(fighter, "modifier", -2, key="any", on_failure=fails),
                Effect(fighter, "distance", random.choice([0, 7]), on_failure=fails),
                Effect(fighter, "out", on_failure=fails),
                *(Effect(fighter, "condition", 1, key=key, on_failure=fails) for key in referee.ruleset.conditions),
            ]
        )

    effects = tuple(effect() for _ in range(random.randrange(3)))
    score = random.choice(referee.ruleset.testable)
    return random.choice([rulings.Judge("success", effects=effects), rulings.Judge("test", score, 5, effects, 9)])


def test_any_attempts_among_any_rulings_leave_a_fight_that_goes_on(referee):
    readers, settled = [words_of(referee, language) for language in LANGUAGES], 0
    for seed in tries(referee, 14):
        random = Random(seed)
        dice = ChanceDice(random.random)
        state = random_start(referee, random, 2 + seed % 4, wild=True, seat=HOLDING).state
        for _ in range(40):
            if state.ending:
                break
            try:
                state, events = any_step(referee, state, random, dice)
            except Refusal:
                continue
            told(readers[seed % 2], events)
            referee.view(state)
            assert state.ending or state.strike or referee.pending(state)
            assert all(state.fighters[each.by].out is None for each in state.attempts)
        settled += state.attempts_made
    assert settled >= len(tries(referee, 14))


def any_step(referee, state, random, dice):
    if random.random() < 0.2:
        return referee.rule(state, any_ruling(referee, state, random), dice)
    if state.strike:
        return referee.rule(state, rulings.Publish(random.choice([None, True, False])), dice)
    if referee.to_judge(state) and random.random() < 0.8:
        return referee.rule(state, any_judgement(referee, state, random), dice)
    answer = any_answer(referee, state, random)
    if answer.fighter != FATO and random.random() < 0.5:
        answer = Answer(answer.fighter, random.choice(["other", "other", "flee"]))
    return referee.apply(state, answer, dice)


@pytest.mark.parametrize("level", players.LEVELS)
def test_the_bots_fighters_never_flee_or_improvise_even_when_losing(referee, level):
    random = Random(5)
    for _ in tries(referee, 2 if level == "hard" else 30):
        state = random_start(referee, random).state
        decision = referee.pending(state)[0]
        assert {each.key for each in decision.moves if each.rare and each.by_hand} >= set(attempts.KEYS)
        fighter = state.fighters[decision.fighter]
        fighter.damage = referee.ruleset.health(referee.fight(state), fighter)[1] - 1
        assert players.answer(level, referee, state, decision, random.random).move not in attempts.KEYS
