import pytest

from rules.core import rulings
from tests.rules.sfida.duels import duel, one_attack


@pytest.mark.parametrize(("face", "hit"), [(9, False), (10, True), (11, True)])
def test_a_challenge_succeeds_at_or_over_normal(face, hit):
    attack = one_attack({"attack": [face]})
    assert (attack["attack"], attack["against"], attack["hit"]) == (face + 5, 15, hit)


def test_the_die_has_no_automatic_success_or_failure():
    assert one_attack({"attack": [1], "melee": 14})["hit"]
    assert not one_attack({"attack": [20]}, {"melee_defence": 11})["hit"]


@pytest.mark.parametrize(("weapon", "total"), [("sword", 12), ("bow", 19)])
def test_the_skill_is_the_one_that_suits_the_weapon(weapon, total):
    assert one_attack({"attack": [10], "weapon": weapon, "melee": 2, "ranged": 9})["attack"] == total


def test_melee_difficulty_is_normal_less_quality_plus_the_targets_melee_defence():
    attack = one_attack({"quality": 10, "melee_defence": 9}, {"melee_defence": 3, "ranged_defence": 7})
    assert attack["against"] == 15 - 2 + 3


def test_ranged_difficulty_is_normal_less_quality_less_rem_plus_the_targets_ranged_defence():
    ada, bruno = {"weapon": "bow", "quality": 10}, {"melee_defence": 7, "ranged_defence": 1}
    attack = one_attack(ada, bruno, distance=45, wind=60, visibility="mediocre", aiming="still")
    assert attack["against"] == 15 - 3 - (-2 - 2 - 1 + 3) + 1


def test_the_environment_does_not_touch_melee():
    assert one_attack(wind=200, rain=True, visibility="dark", aiming="rapid")["against"] == 15


@pytest.mark.parametrize(("weapon", "against"), [("sword", 15 + 1 + 4), ("bow", 15 + 2 + 6)])
def test_armour_adds_to_both_defences(weapon, against):
    house = {"armour": {"scale": {"melee_defence": 4, "ranged_defence": 6}}}
    bruno = {"armour": "scale", "melee_defence": 1, "ranged_defence": 2}
    distance = 40 if weapon == "bow" else 1
    attack = one_attack({"weapon": weapon}, bruno, house=house, distance=distance, aiming="slow")
    assert attack["against"] == against


@pytest.mark.parametrize(("weapon", "sides"), [("sword", 8), ("bow", 6)])
def test_a_hit_rolls_the_weapons_die(weapon, sides):
    bout = duel({"weapon": weapon, "attack": [20], "damage": [4]}).do("Ada", "attack").do("Bruno", "wait")
    assert f"1d{sides} [4] = 4" in bout.story()
    assert bout.damage == {"Ada": 0, "Bruno": 4}


def test_a_miss_rolls_no_damage_and_the_target_never_rolls():
    bout = duel({"attack": [2]}).do("Ada", "attack").do("Bruno", "wait")
    assert bout.summary["rolled"] == {"Ada": {"initiative": 1, "attack": 1}, "Bruno": {"initiative": 1}}


@pytest.mark.parametrize("weapon", ["sword", "bow"])
def test_damage_is_never_under_one(weapon):
    assert one_attack({"weapon": weapon, "quality": 2, "attack": [20], "damage": [1]})["damage"] == 1


@pytest.mark.parametrize(("wounds", "winner"), [(11, None), (12, "Ada")])
def test_twenty_damage_ends_the_fight(wounds, winner):
    bout = duel({"attack": [20], "damage": [8]}).rule(rulings.Damage("f2", wounds))
    assert bout.do("Ada", "attack").do("Bruno", "wait").summary["winner"] == winner


def test_a_server_may_change_the_die_and_normal():
    bout = duel({"attack": [50]}, house={"die": 100, "normal": 55}).do("Ada", "attack").do("Bruno", "wait")
    assert [(each["attack"], each["against"], each["hit"]) for each in bout.attacks] == [(55, 55, True)]


def test_training_counts_hits_and_rolls_no_damage():
    bout = duel({"attack": [20] * 3}, training=True)
    for _ in range(3):
        bout.do("Ada", "attack").do("Bruno", "wait")
    assert (bout.summary["winner"], bout.damage["Bruno"]) == ("Ada", 0)
    assert "damage" not in bout.summary["rolled"]["Ada"]
