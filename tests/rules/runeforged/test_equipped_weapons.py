import json

import pytest

from rules.core import rulings
from tests.rules.runeforged.setups import duel, marks, notes, result


def test_the_off_hands_weapon_attacks_for_one_action_on_its_own_attribute():
    ada = {"off_hand": "dagger", "strength": 5, "dexterity": 3, "attack": [10], "damage": [4]}
    bout = duel(ada).do("Ada", "attack", weapon="dagger").do("Bruno", "take")
    assert (result(bout), marks(bout, "Ada")) == ((13, 12, True, 4), ["2 actions"])
    assert bout.fighter("Ada").wielded == "sword"


def test_a_parry_meets_the_attribute_of_the_weapon_that_attacks():
    bout = duel({"off_hand": "dagger", "attack": [2]}, {"dexterity": 5, "defence": [10]})
    assert result(bout.do("Ada", "attack", weapon="dagger").do("Bruno", "parry"))[1] == 15


def test_an_archer_can_punch():
    bout = duel({"weapon": "longbow", "strength": 2, "precision": 5, "attack": [10], "damage": [2]})
    assert result(bout.do("Ada", "attack", weapon="unarmed").do("Bruno", "take")) == (12, 12, True, 4)


def test_each_weapon_has_its_own_reach():
    bout = duel({"weapon": "bow", "off_hand": "dagger"}, distance=5)
    assert "Give enough metres" in bout.refusal("Ada", "attack", weapon="dagger")
    assert list(bout.do("Ada", "attack", weapon="dagger", metres=4).waiting) == ["Bruno"]


def test_closing_in_goes_as_far_as_the_chosen_weapon_needs():
    ada = {"weapon": "spear", "off_hand": "dagger"}
    assert notes(duel(ada, distance=6).do("Ada", "charge", weapon="dagger"))[1] == "1.5 m apart"
    assert "Run closer first" in duel(ada, distance=9).refusal("Ada", "charge", weapon="dagger")


def test_a_plain_attack_uses_the_off_hand_where_only_that_can_reach():
    bout = duel({"off_hand": "javelin"}, distance=10).do("Ada", "attack")
    assert "javelins" in bout.played.words("en").phrase(bout.decision("Bruno").prompt)


def test_a_spare_weapon_must_be_drawn_first():
    assert "costs an action" in duel({"spare": "axe"}).refusal("Ada", "attack", weapon="axe")


def test_the_odds_are_those_of_the_chosen_weapon():
    bout = duel({"off_hand": "dagger", "dexterity": 5})
    odds = bout.referee.forecast(bout.state, bout.answer("Ada", "attack", weapon="dagger"))
    assert odds.chance == pytest.approx(14 / 20)


def test_a_main_hand_blow_and_a_plain_counterattack_are_saved_as_state_version_1_has_them():
    bout = duel({}, {"skills": ["counterattack"]}).rule(rulings.Chair(present=True, hold=True))
    saved = json.loads(bout.referee.dump(bout.do("Ada", "attack").do("Bruno", "counter").state))
    assert saved["attack"].keys() - {"critical"} == {"by", "at", "reaction"}
