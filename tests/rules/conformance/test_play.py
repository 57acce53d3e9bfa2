from collections import Counter
from random import Random

import pytest

from rules.core import rolls
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import FATO, Answer
from rules.core.random_play import random_value
from rules.core.wording import LANGUAGES
from rules.core.working import problem
from tests.rules.conformance.effort import tries
from tests.rules.helpers import any_answer, play_out, random_start, random_steps, words_of


def some_states(referee, duels=8):
    for seed in tries(referee, duels):
        for step in random_steps(referee, seed, 2 + seed % 3, wild=seed % 4 > 0, most=25):
            if not step.state.ending:
                yield step.state


def test_under_one_preset_duel_in_a_hundred_is_drawn_by_the_round_limit(referee):
    random = Random(1)
    duels = tries(referee, 500)
    endings = Counter(play_out(referee, random_start(referee, random).state, random).ending.reason for _ in duels)
    assert endings["stalemate"] < len(duels) / 100


@pytest.mark.parametrize("count", [2, 3, 5, 20])
def test_any_fight_ends(referee, count):
    random = Random(count)
    for _ in tries(referee, 120 // count):
        assert play_out(referee, random_start(referee, random, count, wild=True).state, random).ending


def test_a_duel_of_safe_moves_ends(referee):
    random = Random(2)
    state = random_start(referee, random).state
    for _ in range(2000):
        if state.ending:
            break
        decision = referee.pending(state)[0]
        state = referee.apply(state, Answer(decision.fighter, decision.safe), ChanceDice(random.random)).state
    assert state.ending


def test_decisions_are_well_formed(referee):
    for state in some_states(referee):
        decisions = referee.pending(state)
        assert len({each.fighter for each in decisions}) == len(decisions) > 0
        for decision in decisions:
            assert decision.fighter == FATO or state.fighters[decision.fighter].out is None
            assert decision.move(decision.safe)
            assert not decision.forced
            for move in decision.moves:
                listed = {field.key: field for field in referee.catalogue[move.key].fields}
                for field in move.fields:
                    assert field.allows(field.default)
                    assert field.kind == listed[field.key].kind
                    assert field.fighters or set(field.choices) <= set(listed[field.key].choices)
                    assert listed[field.key].low <= field.low <= field.high <= listed[field.key].high


def test_each_offered_move_is_accepted_by_its_name_alone_and_changes_only_a_copy(referee):
    dice = ChanceDice(Random(3).random)
    for state in some_states(referee):
        before = referee.dump(state)
        for decision in (*referee.pending(state), *referee.out_of_turn(state)):
            answers = [Answer(decision.fighter, move.key) for move in decision.moves]
            answers += [Answer(decision.fighter, each.move, dict(each.given)) for each in decision.shortcuts]
            for answer in answers:
                assert referee.dump(referee.apply(state, answer, dice).state) != before
        assert referee.dump(state) == before


def test_any_other_move_is_refused_in_words(referee):
    readers = [words_of(referee, language) for language in LANGUAGES]
    for state in some_states(referee):
        due = {each.fighter: each for each in referee.pending(state)}
        for fighter in state.fighters:
            offered = {move.key for move in (*due[fighter].moves, *due[fighter].unlisted)} if fighter in due else set()
            offered |= {
                move.key for each in referee.out_of_turn(state) if each.fighter == fighter for move in each.moves
            }
            for key in {*referee.catalogue, "no_such_move"} - offered:
                with pytest.raises(Refusal) as caught:
                    referee.check(state, Answer(fighter, key))
                assert all(problem(words, each) for words in readers for each in caught.value.problems)


def test_any_value_is_accepted_or_refused_in_words(referee):
    random = Random(4)
    readers = [words_of(referee, language) for language in LANGUAGES]
    refusals = []
    for state in some_states(referee):
        decision = random.choice(referee.pending(state))
        for move in decision.moves:
            for field in referee.catalogue[move.key].fields:
                value = random.choice(list(state.fighters)) if field.fighters else random_value(field, random.random)
                try:
                    referee.apply(
                        state,
                        Answer(decision.fighter, move.key, {field.key: value}),
                        ChanceDice(random.random),
                    )
                except Refusal as refusal:
                    refusals += refusal.problems
    assert refusals
    assert all(problem(words, each) for words in readers for each in refusals)


def test_saving_and_reloading_after_every_step_changes_nothing(referee):
    for seed in tries(referee, 10):
        random, twin_random = Random(seed), Random(seed)
        kept = random_start(referee, random, 2 + seed % 3, wild=True).state
        twin = random_start(referee, twin_random, 2 + seed % 3, wild=True).state
        fight = referee.fight(kept, ChanceDice(random.random))
        for _ in range(60):
            if kept.ending:
                break
            fight.events = []
            referee.ruleset.answer(fight, any_answer(referee, kept, random))
            events = referee._run(fight).events
            twin = referee.load(referee.dump(twin), referee.ruleset.version)
            twin, twin_events = referee.apply(
                twin, any_answer(referee, twin, twin_random), ChanceDice(twin_random.random)
            )
            assert (twin, twin_events) == (kept, events)


class NotedDice(ChanceDice):
    def __init__(self, chance):
        super().__init__(chance)
        self.noted = Counter()

    def roll(self, roller, purpose, sides):
        face = super().roll(roller, purpose, sides)
        self.noted[roller, purpose, sides, face] += 1
        return face


def test_the_working_shows_real_dice_and_adds_up(referee):
    for seed in tries(referee, 30):
        random = Random(seed)
        dice = NotedDice(random.random)
        state, events = random_start(referee, random, 2 + seed % 3, wild=True, dice=dice)
        for _ in range(40):
            for rolled in (rolled for event in events for rolled in event.rolls):
                roll = rolled.roll
                assert rolled.total == rolls.total_of(roll, rolls.worth(roll, rolled.faces))
                assert not roll.pool or roll.count == max(1, sum(term.value for term in roll.pool))
                assert all(dice.noted[roll.by, roll.purpose, roll.sides, face] for face in rolled.faces)
            if state.ending:
                break
            state, events = referee.apply(state, any_answer(referee, state, random), dice)
        assert {purpose for _, purpose, _, _ in dice.noted} <= set(referee.ruleset.purposes)


def test_attacks_and_defences_have_odds(referee):
    seen = 0
    for state in some_states(referee):
        for decision in referee.pending(state):
            for move in decision.moves:
                forecast = referee.forecast(state, Answer(decision.fighter, move.key))
                assert forecast or not decision.defence
                if forecast:
                    seen += 1
                    assert -1e-9 <= forecast.chance <= 1 + 1e-9
                    assert forecast.damage >= 0
                    assert forecast.against in state.fighters
    # Where a Fato judges every blow, there is nothing to work out.
    assert seen or referee.needs_fato(random_start(referee, Random(0)).state)
