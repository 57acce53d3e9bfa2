"""Two fights that differ only in a sealed choice look the same to everyone else."""

from random import Random

import msgspec

from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.random_play import random_answer, random_value
from tests.rules.conformance.effort import tries
from tests.rules.helpers import random_steps


def secretly_different(referee, state, decision, random):
    first, second = (random_answer(referee.fight(state), decision, referee.catalogue, random.random) for _ in "ab")
    if decision.sealed:
        return first, second
    secret = {each.key: random_value(each, random.random) for each in decision.move(first.move).fields if each.secret}
    return first, Answer(first.fighter, first.move, first.fields | secret)


def outside(referee, step, sealer):
    others = [each for each in step.state.fighters if each != sealer]
    decisions = [each for each in referee.pending(step.state) if each.fighter != sealer]
    odds = [
        referee.forecast(step.state, Answer(each.fighter, move.key), others)
        for each in decisions
        for move in each.moves
    ]
    return (
        step.events,
        decisions,
        odds,
        referee.view(step.state, others),
        referee.concealed(step.state, others),
    )


def test_a_sealed_choice_shows_nowhere(referee):
    random = Random(0)
    has_secrets = compared = 0
    for seed in tries(referee, 40):
        for state, _ in random_steps(referee, seed, 2 + seed % 3, wild=seed % 2 > 0, most=15):
            for decision in referee.pending(state):
                has_secrets += decision.sealed or any(each.secret for move in decision.moves for each in move.fields)
                answers = secretly_different(referee, state, decision, random)
                if answers[0] == answers[1]:
                    continue
                try:
                    steps = [referee.apply(state, each, ChanceDice(Random(seed).random)) for each in answers]
                except Refusal:
                    continue
                if all(decision.fighter in step.state.sealed for step in steps):
                    compared += 1
                    assert outside(referee, steps[0], decision.fighter) == outside(referee, steps[1], decision.fighter)
    assert bool(compared) == bool(has_secrets)


def test_nothing_stays_sealed_after_the_end(referee):
    for seed in tries(referee, 10):
        *_, last = random_steps(referee, seed, most=2000)
        assert last.state.ending
        assert not last.state.sealed


def test_a_hidden_sheet_gives_no_exact_health_details_or_odds(referee):
    for state, _ in random_steps(referee, 1, most=20):
        state = referee.copy(state)
        state.fighters["f2"] = msgspec.structs.replace(state.fighters["f2"], hidden=True)
        seen = next(each for each in referee.view(state, ["f1"]).fighters if each.id == "f2")
        assert (seen.exact, seen.full, seen.details) == (False, 4, ())
        for decision in referee.pending(state):
            assert not any(
                referee.forecast(state, Answer(decision.fighter, each.key), ["f1"]) for each in decision.moves
            )
