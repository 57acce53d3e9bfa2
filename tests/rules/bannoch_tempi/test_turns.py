import pytest

from rules.bannoch_tempi import RULES
from rules.core import rulings
from tests.rules.bannoch_tempi.bouts import KEY, distance, duel, exchange
from tests.rules.helpers import Bout


def crowd():
    sides = {"Ada": "red", "Bruno": "blue", "Carla": "blue", "Dino": "red"}
    return Bout(KEY, *({"name": name, "side": side} for name, side in sides.items()))


def test_fighters_start_three_metres_apart_in_the_middle_guard_and_the_challenger_starts():
    bout = Bout(KEY, {"name": "Ada"}, {"name": "Bruno"})
    assert distance(bout) == 3
    assert [each.guard for each in bout.state.fighters.values()] == ["middle", "middle"]
    assert bout.waiting == {"Ada": ["attack", "advance", "retreat", "reposition", "wait"]}


def test_a_server_can_change_the_starting_distance():
    assert distance(Bout(KEY, {"name": "Ada"}, {"name": "Bruno"}, house={"start_distance": 6})) == 6


def test_one_attacks_the_other_defends_and_then_the_reverse():
    bout = duel().do("Ada", "attack")
    assert bout.waiting == {"Bruno": ["parry", "dodge", "parry_counter", "dodge_counter", "counter", "take"]}
    bout.do("Bruno", "parry").do("Bruno", "attack").do("Ada", "parry")
    assert [each["by"] for each in bout.attacks] == ["Ada", "Bruno"]
    assert "attack" in bout.waiting["Ada"]


def test_melee_rolls_no_dice():
    assert exchange(duel(), "counter").summary["rolled"] == {"Ada": {}, "Bruno": {}}


def test_an_attack_must_be_answered_before_anything_else():
    assert "answered first" in duel().do("Ada", "attack").refusal("Bruno", "attack")


def test_there_is_no_defence_without_an_attack():
    assert "Nobody is attacking you" in duel().refusal("Ada", "parry")


def test_a_duel_with_no_hits_is_drawn_at_the_limit():
    bout = duel(house={"quiet_rounds": 3})
    for _ in range(3):
        bout.do("Ada", "wait").do("Bruno", "wait")
    assert bout.state.ending.reason == "stalemate"


def test_in_a_crowd_the_defender_goes_next_and_everyone_has_one_turn():
    bout = crowd().do("Ada", "attack", target="Carla").do("Carla", "counter")
    for name in ("Carla", "Bruno", "Dino"):
        bout.do(name, "wait")
    assert list(bout.waiting) == ["Ada"]


def test_an_attacker_whose_target_leaves_chooses_again():
    bout = crowd().do("Ada", "attack", target="Carla")
    bout.rule(rulings.Remove(bout.ids["Carla"]))
    assert "attack" in bout.waiting["Ada"]


def test_an_attack_lapses_with_its_attacker():
    bout = crowd().do("Ada", "attack", target="Carla")
    bout.rule(rulings.Remove(bout.ids["Ada"]))
    assert "attack" in bout.waiting["Carla"]
    assert bout.attacks == []


def turns_of(bout, count):
    """Who is due, for so many turns in which nobody does anything."""
    due = []
    for _ in range(count):
        due += bout.waiting
        bout.do(due[-1], "wait")
    return due


@pytest.mark.parametrize("move", ["counter", "parry_counter", "dodge_counter"])
def test_in_a_crowd_a_counterattacker_attacks_next_though_they_have_had_their_turn(move):
    bout = crowd().do("Ada", "wait").do("Bruno", "attack", target="Ada").do("Ada", move)
    assert turns_of(bout, 4) == ["Ada", "Carla", "Dino", "Ada"]


def test_a_plain_parry_earns_no_extra_turn():
    bout = crowd().do("Ada", "wait").do("Bruno", "attack", target="Ada").do("Ada", "parry")
    assert list(bout.waiting) == ["Carla"]


@pytest.mark.parametrize("move", ["counter", "parry"])
def test_whoever_meets_a_rounds_last_attack_opens_the_next_round(move):
    bout = crowd()
    turns_of(bout, 3)
    bout.do("Dino", "attack", target="Carla").do("Carla", move)
    assert turns_of(bout, 5) == ["Carla", "Ada", "Bruno", "Dino", "Ada"]


@pytest.mark.parametrize("move", ["advance", "retreat", "reposition"])
def test_in_a_crowd_footwork_hands_the_attack_to_the_opponent_whether_or_not_they_have_acted(move):
    assert list(crowd().do("Ada", move, target="Carla").waiting) == ["Carla"]
    assert list(crowd().do("Ada", "wait").do("Bruno", move, target="Ada").waiting) == ["Ada"]


@pytest.mark.parametrize("move", ["advance", "retreat", "reposition"])
def test_in_a_crowd_a_advances_b_attacks_a_defends_and_a_attacks(move):
    bout = crowd().do("Ada", move, target="Carla").do("Carla", "attack", target="Ada").do("Ada", "parry")
    assert turns_of(bout, 3) == ["Ada", "Bruno", "Dino"]


def test_two_fighters_cannot_keep_a_crowds_fight_to_themselves():
    bout = crowd()
    for _ in range(1 + 2):
        bout.do("Ada", "reposition", target="Bruno").do("Bruno", "reposition", target="Ada")
    assert list(bout.waiting) == ["Carla"]
    assert "Ada has no extra turn left" in bout.story()


@pytest.mark.parametrize("defence", RULES.defences)
def test_no_defence_shares_a_post_with_the_next_attack(defence):
    assert "consequential action" in duel().played.words("en").phrase(RULES.why_not_together(defence, "attack"))
