import pytest

from rules.core import rulings
from rules.core.moves import Answer
from rules.core.state import Modifier
from tests.rules.helpers import assert_forecast_holds
from tests.rules.sfida.duels import duel

DOWN = {"conditions": ["prone"]}


def forecast(bout, move="attack", **given):
    return bout.referee.forecast(bout.state, bout.answer("Ada", move, **given))


def test_a_plain_sword_blow_hits_on_ten_or_more():
    found = forecast(duel())
    assert (found.chance, found.damage) == pytest.approx((0.55, 0.55 * 4.5))


@pytest.mark.parametrize(("metres", "faces"), [(0, 14), (1, 13)])
def test_the_odds_count_the_shooters_own_step(metres, faces):
    assert forecast(duel({"weapon": "bow"}, distance=35), metres=metres).chance == pytest.approx(faces / 20)


def test_an_attack_that_cannot_get_there_has_no_chance():
    assert forecast(duel(distance=9.5)).chance == 0


@pytest.mark.parametrize("move", ["move", "wait"])
def test_a_move_that_strikes_nobody_has_no_odds(move):
    assert forecast(duel(), move) is None


def one_roll_modifiers():
    bout = duel({}, DOWN).rule(rulings.Modify(Modifier(1, "f1", "attack", -6, lasting=False)))
    return bout.rule(rulings.Modify(Modifier(2, "f1", "damage", 9, lasting=False)))


def at_a_lost_target():
    return duel({"weapon": "bow"}, first="Bruno", distance=79).do("Ada", "attack").do("Bruno", "move", metres=-3)


CASES = {
    "poor sword": (lambda: duel({"quality": 2}, {"armour": "mail"}), "attack", {}),
    "knock-down": (duel, "attack", {"knock_down": True}),
    "charge": (lambda: duel(distance=7), "attack", {}),
    "shot": (lambda: duel({"weapon": "bow"}, distance=48, wind=90), "attack", {"metres": -6}),
    "bare hands": (lambda: duel({"weapon": "bow", "quality": 0}, distance=4), "attack", {}),
    "spare weapon": (lambda: duel({"spare": "sling", "spare_quality": 4}, distance=20), "attack", {"weapon": "sling"}),
    "lunge": (lambda: duel({"weapon": "bow"}, distance=83), "attack", {"metres": 2}),
    "trample on the dying": (lambda: duel({}, DOWN | {"health": 4}), "attack", {"trample": True}),
    "trample alone": (lambda: duel({}, DOWN), "move", {"trample": True}),
    "trample after modifiers": (one_roll_modifiers, "attack", {"trample": True}),
    "training": (lambda: duel({}, DOWN, training=True), "attack", {"trample": True}),
    "closing in": (at_a_lost_target, "close_in", {}),
}


@pytest.mark.parametrize("case", CASES)
def test_the_odds_match_what_happens(case):
    setup, move, given = CASES[case]
    bout = setup()
    if "Bruno" in bout.waiting:
        bout.do("Bruno", "wait")
    referee, answer = bout.referee, bout.answer("Ada", move, **given)

    def trial(dice):
        state, events = referee.apply(bout.state, answer, dice)
        for remedy in ("close_in", "lunge"):
            if any(each.move(remedy) for each in referee.pending(state)):
                state, events = referee.apply(state, Answer("f1", remedy), dice)
        strikes = [event.strike for event in events if event.strike]
        return any(each.hit for each in strikes), sum(each.damage for each in strikes)

    assert_forecast_holds(forecast(bout, move, **given), trial, runs=1500)
