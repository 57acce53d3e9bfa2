from random import Random

import pytest

from rules.core.dice import ChanceDice
from rules.core.moves import Answer
from rules.core.random_play import random_answer
from tests.rules.bannoch_tempi.balance import REFEREE
from tests.rules.bannoch_tempi.bouts import duel
from tests.rules.helpers import assert_forecast_holds, random_steps


def first_strike(state, answer, dice):
    state, events = REFEREE.apply(state, answer, dice)
    for decision in REFEREE.pending(state):
        if decision.defence:
            events += REFEREE.apply(state, Answer(decision.fighter, decision.safe), dice).events
    return next(event.strike for event in events if event.strike)


def test_in_melee_the_forecast_is_exactly_what_happens():
    random, seen = Random(0), set()
    for seed in range(60):
        for state, _ in random_steps(REFEREE, seed, 2 + seed % 3, wild=seed % 2 > 0, most=40):
            for decision in REFEREE.pending(state):
                answer = random_answer(REFEREE.fight(state), decision, REFEREE.catalogue, random.random)
                if answer.move == "attack" or decision.defence:
                    forecast = REFEREE.forecast(state, answer)
                    strike = first_strike(state, answer, ChanceDice(random.random))
                    assert (forecast.chance, forecast.damage) == (
                        strike.hit != decision.defence,
                        strike.damage,
                    )
                    seen.add((answer.move, strike.hit))
    assert len(seen) == 13, "every move hits and misses, but a blow that is taken only hits"


@pytest.mark.parametrize(
    ("score", "aim", "apart"), [(4, "torso", 5), (8, "head", 40), (10, "torso", 5), (1, "head", 5)]
)
def test_the_forecast_of_a_shot_matches_its_frequency(score, aim, apart):
    bout = duel({"weapon": "bow", "aim": score}, {"armour": "mail"}, distance=apart)
    for _ in range(2):
        bout.do("Ada", "ready").do("Bruno", "wait")
    answer = bout.answer("Ada", "shoot", aim=aim)

    def trial(dice):
        strike = first_strike(bout.state, answer, dice)
        return strike.hit, strike.damage

    assert_forecast_holds(REFEREE.forecast(bout.state, answer), trial, runs=1000)


def test_footwork_has_no_forecast():
    bout = duel()
    assert REFEREE.forecast(bout.state, bout.answer("Ada", "advance")) is None


def test_an_attack_has_a_chance_for_each_blow_and_mark_and_keeps_its_defaults():
    bout = duel()
    ways = bout.referee.forecasts(bout.state, bout.answer("Ada", "attack"))
    chances = {(way["blow"], way["aim"]): forecast.chance for way, forecast in ways}
    assert (len(chances), chances["cut", "torso"], chances["cut", "legs"]) == (12, 0, 1)
    assert "aims a cut at your torso" in bout.played.words("en").phrase(
        bout.do("Ada", "attack").decision("Bruno").prompt
    )


def test_a_move_that_asks_nothing_has_one_forecast_or_none():
    bout = duel()
    assert bout.referee.forecasts(bout.state, bout.answer("Ada", "advance")) == []
    assert len(bout.do("Ada", "attack").referee.forecasts(bout.state, bout.answer("Bruno", "parry"))) == 1


def test_a_hidden_sheet_gives_no_chances():
    bout = duel()
    bout.fighter("Bruno").hidden = True
    assert bout.referee.forecasts(bout.state, bout.answer("Ada", "attack")) == []
