from dataclasses import replace
from random import Random

import msgspec

from rules.core import house, schema
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.random_play import random_value
from rules.core.referee import Referee
from tests.rules.conformance.effort import tries
from tests.rules.helpers import play_out, random_start, random_steps, told, words_of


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
    # A preset with an NPC's field is legal, but these duels give presets to players.
    ours = [each for each in ours if not each.field.npc_only]
    figures = [each for each in ours if len(each.path) == 1]
    for seed in tries(referee, 12):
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


def open_tables(referee):
    info = msgspec.inspect.type_info(referee.ruleset.values)
    return [each.name for each in info.fields if "open" in schema.unwrap(each.type)[1]]


def test_no_new_rows_that_validate_can_crash_a_duel(referee):
    ruleset = referee.ruleset
    for seed in tries(referee, 6):
        random = Random(seed)
        names = {table: {f"New {table} {count}": {} for count in range(8)} for table in open_tables(referee)}
        changes = house.read_changes(ruleset, names | {"presets": {"Newcomer": {}}})
        added = house.settings(ruleset, house.changed_values(ruleset, changes))
        # The first seed leaves every new row at its defaults.
        for each in [each for each in added if seed and each.path[0] in names and each.path[1] in changes["labels"]]:
            tried = house.merged(changes, house.nested(each.path, extreme(each.field, random)))
            if not any(ruleset.check_values(house.restore_values(ruleset, tried))):
                changes = tried
        changed = Referee(ruleset, house.changed_values(ruleset, changes))
        assert play_out(changed, random_start(changed, random, 2 + seed % 2, wild=True).state, random).ending
        for state, events in random_steps(changed, seed, wild=True, most=4):
            told(replace(words_of(changed, "it"), labels=changed.values.labels), events)
            changed.view(state)
            for decision in changed.pending(state):
                changed.forecast(state, Answer(decision.fighter, decision.moves[0].key))
