import pytest

from rules.core import rulings
from tests.rules.myst.table import ada_attacks, declare, faces, fight, results, rolled, rolls


def dice(**listed):
    return {"dice": listed}


def test_each_ten_counts_ten_and_adds_a_die():
    bout = ada_attacks(dice(attack=[10, 10, 1, 10, 2, 3])).do("Bruno", "take")
    assert results(bout) == [(66, 30, True)]
    assert rolled(bout, "Ada")["attack"] == 6


def test_tens_add_at_most_twenty_dice():
    bout = ada_attacks(dice(attack=[10] * 30)).do("Bruno", "take")
    assert results(bout) == [(260, 30, True)]


@pytest.mark.parametrize(("face", "damaged"), [(2, True), (5, False)])
def test_triple_twos_and_fives_miss_whatever_the_total_and_twos_damage_the_weapon(face, damaged):
    bout = ada_attacks(dice(attack=[face] * 3))
    assert results(bout) == [(30 + 3 * face, 30, False)]
    assert ("damaged_weapon" in bout.fighter("Ada").conditions) == damaged


def test_a_damaged_weapon_hinders_attacks_and_parries_until_the_fato_mends_it():
    bout = ada_attacks(dice(attack=[2, 2, 2, *faces(10, 10)], defence=faces(20)), rolls(attack=[10]))
    declare(bout, "attack", "attack").do("Ada", "parry").do("Bruno", "take")
    assert results(bout)[1:] == [(40, 45, False), (35, 30, True)]
    bout.rule(rulings.Condition("f1", "damaged_weapon", 0))
    assert declare(bout, "attack", "wait").do("Bruno", "take").attacks[-1]["attack"] == 40


@pytest.mark.parametrize(("reply", "face", "damaged"), [("parry", 2, True), ("dodge", 2, False), ("parry", 5, False)])
def test_a_failing_triple_loses_a_defence_that_is_high_enough(reply, face, damaged):
    bout = ada_attacks(rolls(attack=[4]), dice(defence=[face] * 3)).do("Bruno", reply)
    assert results(bout) == [(34, 30 + 3 * face, True)]
    assert ("damaged_weapon" in bout.fighter("Bruno").conditions) == damaged


def test_bare_hands_cannot_be_damaged():
    assert not ada_attacks({"weapon": "none"} | dice(attack=[2, 2, 2])).fighter("Ada").conditions


def test_triple_nines_reach_any_difficulty():
    bout = ada_attacks({"melee": 0} | dice(attack=[9, 9, 9]), {"conditions": ["invisible"]})
    assert results(bout.do("Bruno", "take")) == [(37, 50, True)]


@pytest.mark.parametrize(
    ("defence", "hit"),
    [([10, 10, 9, 9, 9], True), ([7, 7, 7], True), ([8] * 3, False), ([9] * 3, False), ([10] * 3, False)],
)
def test_only_triple_eights_nines_or_tens_stop_an_attack_of_triple_nines(defence, hit):
    bout = ada_attacks(dice(attack=[9, 9, 9]), {"melee": 40} | dice(defence=defence)).do("Bruno", "parry")
    assert bout.attacks[0]["hit"] == hit


def test_a_defence_of_triple_nines_holds_against_a_higher_attack():
    bout = ada_attacks({"melee": 80} | rolls(attack=[10]), dice(defence=[9, 9, 9])).do("Bruno", "dodge")
    assert results(bout) == [(100, 57, False)]


def test_any_other_triple_counts_as_its_total_and_is_pointed_out():
    bout = ada_attacks(dice(attack=[7, 7, 7]), dice(defence=[8, 8, 8])).do("Bruno", "parry")
    assert results(bout) == [(51, 54, False)]
    assert "Ada rolls a triple 7" in bout.story()


@pytest.mark.parametrize(
    ("score", "total", "passed"), [("agility", 21, True), ("agility", 20, False), ("constitution", 20, True)]
)
def test_a_fatos_test_succeeds_on_equalling_thirty_and_armour_hinders_only_movement(score, total, passed):
    bout = fight({"armour": "padded"} | rolls(action=[total])).rule(rulings.Trial("f1", score))
    assert ("passes" in bout.story()) == passed
