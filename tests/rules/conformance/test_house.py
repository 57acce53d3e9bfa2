from random import Random

import msgspec

from rules.core import house
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.random_play import random_value
from rules.core.referee import Referee
from tests.rules.helpers import play_out, random_start, random_steps


def test_the_published_values_are_valid_and_survive_saving(referee):
    assert house.changed_values(referee.ruleset, {}) == referee.values
    saved = msgspec.json.decode(msgspec.json.encode(referee.values))
    assert house.restore_values(referee.ruleset, saved) == referee.values


def extreme(field, random):
    if field.kind == "number" and random.random() < 0.7:
        return random.choice([field.low, field.high])
    return random.choice(["1d2-9", "10d100+99"]) if field.kind == "text" else random_value(field, random.random)


def test_no_house_values_that_validate_can_crash_a_duel(referee):
    ruleset = referee.ruleset
    ours = [each for each in house.settings(ruleset, referee.values) if each.source == "house"]
    figures = [each for each in ours if len(each.path) == 1]
    for seed in range(12):
        random, changes = Random(seed), {}
        for setting in (*random.choices(figures, k=8), *random.choices(ours, k=4)):
            typed = extreme(setting.field, random)
            for key in reversed(setting.path):
                typed = {key: typed}
            try:
                changes = house.read_changes(ruleset, typed, changes)
            except Refusal:
                continue
        assert changes
        changed = Referee(ruleset, house.changed_values(ruleset, changes))
        assert play_out(changed, random_start(changed, random, 2 + seed % 2, wild=True).state, random).ending
        for state, _ in random_steps(changed, seed, most=4):
            changed.view(state)
            for decision in changed.pending(state):
                changed.forecast(state, Answer(decision.fighter, decision.moves[0].key))
