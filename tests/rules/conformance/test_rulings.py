from random import Random

import pytest

from rules.core import rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.random_play import random_value
from rules.core.state import Modifier
from rules.core.wording import LANGUAGES
from tests.rules.conformance.effort import tries
from tests.rules.helpers import any_answer, random_sheet, random_start, told, words_of

HOLDING = rulings.Chair(present=True, hold=True)


def any_ruling(referee, state, random):
    ruleset, fighter = referee.ruleset, random.choice(list(state.fighters))
    scope = random.choice(["attack", "defence", "damage", "any"])
    newcomer = rulings.Entrant(
        f"f{len(state.fighters) + 1}",
        f"s{random.randrange(3)}",
        random_sheet(referee, random),
        damage=random.choice([0, 4, 999]),
    )
    choices = [
        rulings.Modify(
            Modifier(random.randrange(1, 10**6), fighter, scope, random.randint(-30, 30), random.random() < 0.5)
        ),
        rulings.Lift(fighter),
        *(rulings.Damage(fighter, random.choice([-99, 3, 999]), key) for key in ruleset.pools),
        rulings.Damage(fighter, random.choice([-99, -3, 1, 3, 99])),
        rulings.Trial(fighter, random.choice(ruleset.testable), random.choice([None, 0, 5, 40])),
        rulings.Admit(newcomer),
        rulings.Remove(fighter),
        rulings.Chair(random.random() < 0.8, random.random() < 0.7),
        *(rulings.Condition(fighter, key, random.randint(0, top)) for key, top in ruleset.conditions.items()),
        *(
            rulings.Circumstance(each.key, random_value(each, random.random), random.choice([None, fighter]))
            for each in referee.option_fields
            if each.key in ruleset.circumstances
        ),
    ]
    return random.choice(choices)


def test_any_ruling_at_any_stop_leaves_a_fight_that_goes_on(referee):
    readers = [words_of(referee, language) for language in LANGUAGES]
    for seed in tries(referee, 60):
        random = Random(seed)
        dice = ChanceDice(random.random)
        state = random_start(referee, random, 2 + seed % 4, wild=True, seat=HOLDING).state
        for _ in range(50):
            if random.random() < 0.3:
                try:
                    state, events = referee.rule(state, any_ruling(referee, state, random), dice)
                except Refusal:
                    continue
            elif state.strike:
                damage = None if state.options.training or state.strike.attempt else random.choice([None, 0, 7])
                ruling = random.choice([rulings.Publish(), rulings.Publish(False), rulings.Publish(True, damage)])
                state, events = referee.rule(state, ruling, dice)
            else:
                state, events = referee.apply(state, any_answer(referee, state, random), dice)
            told(readers[seed % 2], events)
            assert {each.id for each in referee.view(state).fighters} == set(state.fighters)
            assert all(
                each.fighter not in state.fighters or not state.fighters[each.fighter].out
                for each in referee.pending(state)
            )
            if state.ending:
                break
            assert state.strike or referee.pending(state)


def test_holding_and_publishing_changes_no_outcome(referee):
    for seed in tries(referee, 10):
        strikes = []
        for seat in (rulings.Chair(present=True), HOLDING):
            random = Random(seed)
            dice = ChanceDice(random.random)
            state, events = random_start(referee, random, 2 + seed % 2, seat=seat)
            while not state.ending:
                if state.strike:
                    state, more = referee.rule(state, rulings.Publish(), dice)
                else:
                    state, more = referee.apply(state, any_answer(referee, state, random), dice)
                events += more
            strikes.append(events)
        assert strikes[0] == strikes[1]


def held_strikes(referee, count=40):
    for seed in tries(referee, count):
        random = Random(seed)
        state = random_start(referee, random, seat=HOLDING).state
        while not (state.strike or state.ending):
            state = referee.apply(state, any_answer(referee, state, random), ChanceDice(random.random)).state
        if state.strike:
            yield state


def lost(referee, state, fighter):
    """What a fighter's health and each of their other pools has lost."""
    pools = next(each.pools for each in referee.view(state).fighters if each.id == fighter)
    return {"": state.fighters[fighter].damage} | {each.key: each.full - each.left for each in pools}


@pytest.mark.parametrize(("ruling", "damage"), [(rulings.Publish(hit=False), 0), (rulings.Publish(damage=3), 3)])
def test_an_overruled_outcome_does_what_the_fato_said(referee, ruling, damage):
    dealt = []
    for state in held_strikes(referee):
        after, events = referee.rule(state, ruling, ChanceDice(Random(0).random))
        assert (events[0].strike.hit, events[0].strike.damage) == (bool(damage), damage)
        before, now = (lost(referee, each, state.strike.at) for each in (state, after))
        suffered = [each.phrase.args for each in events if each.phrase.key == "book-suffers"]
        bled = sum(each["amount"] for each in suffered if each["who"] == state.strike.at)
        dealt.append(damage in [now[key] - before[key] - less for key in now for less in (0, bled)])
    # A few blows are at something other than the fighter, such as a mount, or are followed by bleeding.
    assert sum(dealt) > 0.7 * len(dealt)


@pytest.mark.parametrize("scope", ["attack", "damage"])
def test_a_modifier_for_one_roll_is_in_the_working_once(referee, scope):
    used = 0
    for seed in tries(referee, 20):
        random = Random(seed)
        dice = ChanceDice(random.random)
        state = random_start(referee, random).state
        state, events = referee.rule(state, rulings.Modify(Modifier(7, "f1", scope, 2, lasting=False)), dice)
        while not state.ending:
            state, more = referee.apply(state, any_answer(referee, state, random), dice)
            events += more
        rolls = {each for event in events for each in event.rolls}
        carrying = [each for each in rolls if any(term.ruling == 7 for term in (*each.roll.terms, *each.roll.pool))]
        blows = [event.strike for event in events if event.strike and event.strike.by == "f1"]
        applied = any(scope == "attack" or each.damage for each in blows)
        assert applied <= len(carrying) <= 1
        used += applied
    assert used
