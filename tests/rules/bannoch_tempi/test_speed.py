"""Expected speeds are worked from the tables of the docs page."""

import pytest

from tests.rules.bannoch_tempi.bouts import duel, exchange, speeds


def test_between_equals_the_attacker_has_a_slight_edge():
    assert speeds(exchange(duel(), "dodge")) == (5, 4)


def test_dexterity_is_speed():
    assert speeds(exchange(duel({"dexterity": 9}, {"dexterity": 2}), "dodge")) == (10, 2)


def test_each_step_slows_the_blow():
    assert [speeds(exchange(duel(distance=each), "take"))[0] for each in (2, 3.5, 5, 6.5)] == [5, 4, 3, 2]


def test_a_spear_is_cramped_under_two_metres():
    blows = [exchange(duel({"weapon": "spear"}, distance=each), "take") for each in (2, 1.9)]
    assert [speeds(each)[0] for each in blows] == [5, 3]


@pytest.mark.parametrize(
    ("blow", "attack", "parry", "dodge"), [("cut", 5, 5, 4), ("thrust", 7, 6, 6), ("overhead", 4, 3, 4)]
)
def test_each_blow_has_its_speed_and_is_easier_for_one_defence(blow, attack, parry, dodge):
    assert speeds(exchange(duel(), "parry", blow=blow)) == (attack, parry)
    assert speeds(exchange(duel(), "dodge", blow=blow)) == (attack, dodge)


@pytest.mark.parametrize(
    ("guard", "covered"),
    [("high", ("head", "arms")), ("middle", ("torso", "arms")), ("low", ("torso", "legs"))],
)
@pytest.mark.parametrize("aim", ["torso", "head", "arms", "legs"])
def test_a_parry_is_quicker_where_the_guard_covers(guard, covered, aim):
    bout = duel().do("Ada", "wait").do("Bruno", "reposition", guard=guard)
    assert speeds(exchange(bout, "parry", aim=aim)) == (4 if aim == "head" else 5, 5 if aim in covered else 3)


@pytest.mark.parametrize(("guard", "blow", "speed"), [("high", "overhead", 5), ("low", "cut", 6), ("low", "thrust", 6)])
def test_a_guard_speeds_only_the_blow_that_it_favours(guard, blow, speed):
    bout = duel().do("Ada", "reposition", guard=guard).do("Bruno", "wait")
    assert speeds(exchange(bout, "take", blow=blow))[0] == speed


@pytest.mark.parametrize(("off_hand", "parry"), [("buckler", 6), ("shield", 7), ("tower_shield", 8), ("dagger", 6)])
def test_the_off_hand_helps_a_parry(off_hand, parry):
    assert speeds(exchange(duel(bruno={"off_hand": off_hand}), "parry"))[1] == parry


@pytest.mark.parametrize(("dexterity", "damage"), [(4, 0), (5, 4), (6, 8)])
def test_a_tie_goes_to_the_defence_a_lead_of_one_glances_and_more_is_clean(dexterity, damage):
    [attack] = exchange(duel({"dexterity": dexterity}), "parry").attacks
    assert (attack["hit"], attack["damage"]) == (damage > 0, damage)


def test_a_parried_attacker_is_off_balance_until_the_end_of_their_next_action():
    bout = exchange(duel(), "parry").do("Bruno", "attack").do("Ada", "dodge")
    exchange(bout, "take")
    assert (speeds(bout, 1)[1], speeds(bout, 2)[0]) == (4 - 1, 5 - 1)
    assert bout.fighter("Ada").conditions == {}


def test_a_dodge_leaves_the_attacker_in_balance():
    bout = exchange(duel(bruno={"dexterity": 9}), "dodge")
    assert (bout.attacks[0]["hit"], bout.fighter("Ada").conditions) == (False, {})


@pytest.mark.parametrize(
    ("bout", "defence", "attack", "reason"),
    [
        ({}, "parry", {}, "The middle guard covers the torso: the parry holds."),
        ({}, "parry", {"aim": "legs"}, "The middle guard leaves the legs open: the parry comes too late."),
        ({}, "dodge", {}, "Ada has the initiative: the dodge is a shade too late."),
        ({"distance": 5}, "dodge", {}, "Ada has ground to cover: the dodge is in time."),
        ({"ada": {"dexterity": 8}}, "parry", {}, "Ada is the nimbler: the parry comes too late."),
        ({"bruno": {"untrained": ["combat"]}}, "parry", {}, "Bruno's lack of training shows"),
    ],
)
def test_the_reason_names_what_weighed_most(bout, defence, attack, reason):
    assert reason in exchange(duel(**bout), defence, **attack).story()
