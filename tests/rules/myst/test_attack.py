import pytest

from rules.core import rulings
from rules.core.state import Modifier
from tests.rules.myst.table import ada_attacks, declare, fight, results, rolled, rolls

LIMBS = ["head", "chest", "belly", "left_arm", "right_arm", "left_leg", "right_leg"]


def test_thirty_hits_someone_who_does_not_defend():
    assert results(ada_attacks({"melee": 10} | rolls(attack=[10])).do("Bruno", "take")) == [(30, 30, True)]


def test_twenty_nine_misses_with_no_defence_asked_and_no_more_dice():
    bout = ada_attacks({"melee": 9} | rolls(attack=[10]))
    assert (results(bout), rolled(bout, "Ada"), bout.state.round) == ([(29, 30, False)], {"attack": 3}, 2)


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [("sword", "melee"), ("none", "brawling"), ("bow", "shooting"), ("throwing_knife", "throwing")],
)
def test_an_attack_is_dexterity_and_the_weapons_ability(weapon, skill):
    bout = ada_attacks({"weapon": weapon, "dexterity": 14, skill: 41} | rolls(attack=[10]))
    assert bout.do("Bruno", "take").attacks[0]["attack"] == 65


@pytest.mark.parametrize(
    ("aim", "penalty"), [("trunk", 10), ("legs", 10), ("item", 20), *((limb, 20) for limb in LIMBS)]
)
def test_aiming_costs_ten_for_a_group_and_twenty_for_one_spot(aim, penalty):
    bout = ada_attacks(rolls(attack=[26]), fields={"aim": aim}).do("Bruno", "take")
    assert results(bout) == [(56 - penalty, 30, True)]


def test_a_touch_gains_ten_and_does_no_damage():
    bout = ada_attacks(rolls(attack=[10]), fields={"touch": True}).do("Bruno", "take")
    assert (results(bout), bout.damage["Bruno"], rolled(bout, "Ada")) == ([(50, 30, True)], 0, {"attack": 3})


def test_a_blow_at_an_item_does_not_hurt_its_wearer():
    assert ada_attacks(rolls(attack=[26]), fields={"aim": "item"}).do("Bruno", "take").damage["Bruno"] == 0


@pytest.mark.parametrize(("condition", "modifier"), [("invisible", 20), ("higher_ground", 10), ("prone", -20)])
class TestGlobalModifiers:
    def test_they_bear_on_attacks(self, condition, modifier):
        bout = ada_attacks({"conditions": [condition]} | rolls(attack=[26])).do("Bruno", "take")
        assert results(bout) == [(56 + modifier, 30, True)]

    def test_they_bear_on_defences(self, condition, modifier):
        bout = ada_attacks(rolls(attack=[26]), {"conditions": [condition]} | rolls(defence=[10]))
        assert bout.do("Bruno", "dodge").attacks[0]["against"] == 40 + modifier

    def test_they_move_the_base_difficulty(self, condition, modifier):
        bout = ada_attacks(rolls(attack=[26]), {"conditions": [condition]}).do("Bruno", "take")
        assert results(bout) == [(56, 30 + modifier, True)]


def test_someone_unaware_is_hit_at_the_base_difficulty_and_not_asked():
    assert results(ada_attacks(rolls(attack=[4]), {"conditions": ["unaware"]})) == [(34, 30, True)]


def test_in_a_cramped_place_reach_is_a_penalty():
    bout = ada_attacks({"weapon": "halberd"} | rolls(attack=[20]), cramped=True).do("Bruno", "take")
    assert results(bout) == [(42, 30, True)]


def test_in_a_cramped_first_round_the_bonus_and_the_penalty_cancel():
    bout = declare(fight(rolls(attack=[20]), cramped=True), "attack", "wait").do("Bruno", "take")
    assert results(bout) == [(50, 30, True)]


def test_size_is_left_to_a_fatos_modifier():
    bout = fight(rolls(attack=[10])).rule(rulings.Modify(Modifier(1, "f1", "attack", 15, lasting=True)))
    assert results(declare(bout, "attack", "wait").do("Bruno", "take")) == [(60, 30, True)]
