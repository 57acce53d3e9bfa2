import pytest

from rules.core.moves import Answer
from tests.rules.bannoch.table import RIDER, duel, modify
from tests.rules.helpers import assert_forecast_holds

TWO = {"off_hand": "dagger"}
FRAIL = {"base_health": 5, "health_per_endurance": 0}
BANDIT = {"npc": True, "to_hit": 2, "to_defend": 2}
BOTH = {"off_hand": True}


def strikes_after(bout, answer, dice):
    """The round's outcomes, with any other defence left to the safe move."""
    referee = bout.referee
    state, events = referee.apply(bout.state, answer, dice)
    while (due := referee.pending(state)) and due[0].defence:
        state, more = referee.apply(state, Answer(due[0].fighter, due[0].safe), dice)
        events += more
    return [event.strike for event in events if event.strike]


def test_one_die_against_one_hits_24_times_in_100():
    bout = duel({"mastery": 1}, {"mastery": 1, "dexterity": 1})
    forecast = bout.referee.forecast(bout.state, bout.answer("Ada", "attack"))
    assert (forecast.chance, forecast.damage) == pytest.approx((0.4 * 0.6, 0.4 * 0.6 * 6))


ATTACKS = {
    "plain": lambda: (duel(), "attack", {"posta": "high", "support": "feint"}),
    "riders": lambda: (duel(RIDER | TWO, RIDER | TWO), "attack", BOTH),
    "at a mount": lambda: (duel(TWO, RIDER), "attack", BOTH | {"at_mount": True}),
    "sudden": lambda: (duel({"mastery": 1}, {"dexterity": 8, "drawn": False}), "attack", {}),
    "a first blow that ends it": lambda: (duel(TWO, house=FRAIL), "attack", BOTH),
    "modifiers": lambda: (modify(modify(duel(TWO), "Ada", "attack", 3), "Ada", "damage", 4), "attack", BOTH),
    "threshold": lambda: (duel({}, BANDIT), "attack", {}),
    "training": lambda: (duel(training=True), "attack", {}),
    "shot": lambda: (duel({"weapon": "bow", "aim": 9}, distance=20), "shoot", {}),
    "a rider's shot": lambda: (duel(RIDER | {"weapon": "bow", "aim": 10}, distance=20, ambush=True), "shoot", {}),
    "sword and pistol": lambda: (modify(duel(RIDER | {"off_hand": "pistol"}), "Ada", "attack", 9), "attack", BOTH),
    "grapple": lambda: (duel({"weapon": "none", "conditions": ["held"]}), "grapple", {}),
}


@pytest.mark.parametrize("case", ATTACKS)
def test_an_attacks_odds_match_what_happens(case):
    bout, move, fields = ATTACKS[case]()
    answer = bout.answer("Ada", move, **fields)

    def trial(dice):
        strikes = strikes_after(bout, answer, dice)
        return any(each.hit for each in strikes), sum(each.damage for each in strikes)

    assert_forecast_holds(bout.referee.forecast(bout.state, answer), trial, runs=1200)


DEFENCES = {
    "dodge": lambda: (duel({}, {"armour": "mail"}).do("Ada", "attack", support="feint"), "dodge"),
    "take": lambda: (duel(RIDER).do("Ada", "attack"), "take"),
    "threshold": lambda: (duel(BANDIT).do("Ada", "attack"), "parry"),
    "a rider's second parry": lambda: (
        modify(duel(TWO, RIDER | TWO), "Ada", "attack", 4).do("Ada", "attack", **BOTH).do("Bruno", "parry"),
        "parry_off",
    ),
}


@pytest.mark.parametrize("case", DEFENCES)
def test_a_defences_odds_match_what_happens(case):
    bout, move = DEFENCES[case]()
    answer = bout.answer("Bruno", move)

    def trial(dice):
        strike = strikes_after(bout, answer, dice)[-1]
        return not strike.hit, strike.damage

    assert_forecast_holds(bout.referee.forecast(bout.state, answer), trial, runs=1200)
