import pytest

from rules.core import engine
from tests.rules.helpers import assert_forecast_holds
from tests.rules.runeforged.setups import duel, modify

SPREAD = {
    "plain": lambda: duel(bruno={"off_hand": "shield", "skills": ["counterattack"], "constitution": 3}),
    "weakened": lambda: duel({"conditions": ["weakened"], "precision": 8, "weapon": "greatsword"}),
    "dying": lambda: duel({"weapon": "bow"}, {"conditions": ["mortally_wounded"]}, to_the_death=True),
    "favoured": lambda: modify(duel({"strength": -2}, {"dexterity": 0}), "Bruno", "defence", -6),
    "training": lambda: duel(training=True),
}


def first_strike(bout, state, answer, dice):
    referee = bout.referee
    state, events = referee.apply(state, answer, dice)
    while not (strikes := [each.strike for each in events if each.strike]):
        safe = engine.safe_answer(referee.pending(state)[0], referee.catalogue)
        state, events = referee.apply(state, safe, dice)
    return strikes[0]


def check(bout, answer, *, wanted):
    def trial(dice):
        strike = first_strike(bout, bout.state, answer, dice)
        return strike.hit == wanted, strike.damage

    assert_forecast_holds(bout.referee.forecast(bout.state, answer), trial, runs=800)


@pytest.mark.parametrize("setup", SPREAD)
def test_an_attacks_odds_match_its_frequencies(setup):
    bout = SPREAD[setup]()
    check(bout, bout.answer("Ada", "attack", aim="arm"), wanted=True)


@pytest.mark.parametrize("setup", SPREAD)
def test_each_reactions_odds_match_its_frequencies(setup):
    bout = SPREAD[setup]().do("Ada", "attack")
    for reaction in bout.waiting["Bruno"]:
        check(bout, bout.answer("Bruno", reaction), wanted=False)


def test_the_odds_of_a_plain_blow_by_counting():
    """Faces 11 to 19 deal 5.5 on average, and a 20 twice that."""
    bout = duel().do("Ada", "attack")
    forecast = bout.referee.forecast(bout.state, bout.answer("Bruno", "take"))
    assert (forecast.chance, forecast.damage) == pytest.approx((0.5, (9 * 5.5 + 11) / 20))


def test_the_odds_of_an_even_parry_by_counting():
    """Of 400 pairs of faces, 190 parry, and 10 of the 20 ties miss."""
    bout = duel().do("Ada", "attack")
    forecast = bout.referee.forecast(bout.state, bout.answer("Bruno", "parry"))
    assert (forecast.chance, forecast.damage) == pytest.approx((0.5, (190 * 11 + 9 * 5.5 + 11) / 400))


def test_a_charge_has_odds_and_a_run_has_none():
    bout = duel(distance=5)
    assert bout.referee.forecast(bout.state, bout.answer("Ada", "charge")).chance == pytest.approx(0.5)
    assert bout.referee.forecast(bout.state, bout.answer("Ada", "run")) is None
