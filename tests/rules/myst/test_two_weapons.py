import pytest

from tests.rules.helpers import sheet_refusal
from tests.rules.myst.table import BOW, ada_attacks, attack, declare, fight, order, results, rolled, rolls

DAGGER = {"off_hand": "dagger"}
TRAINED = DAGGER | {"skills": ["two_weapons"]}
BOTH = {"second_weapon": True}


@pytest.mark.parametrize(("ada", "reply"), [({}, "parry"), ({}, "dodge"), (BOW, "dodge")])
def test_the_second_weapon_adds_five_once_against_any_attack(ada, reply):
    bout = ada_attacks(ada | rolls(attack=[10]), DAGGER | rolls(defence=[10])).do("Bruno", reply)
    assert bout.attacks[0]["against"] == 45


@pytest.mark.parametrize(("skills", "second"), [([], 35), (["two_weapons"], 50), (["ambidextrous"], 50)])
def test_the_second_blow_has_fifteen_off_unless_trained_or_ambidextrous(skills, second):
    bout = ada_attacks(DAGGER | {"skills": skills} | rolls(attack=[10, 20]), fields=BOTH).do("Bruno", "take")
    assert results(bout) == [(40, 30, True), (second, 30, True)]


def test_each_weapon_has_its_own_reach_and_only_the_first_the_strength_bonus():
    ada = TRAINED | {"strength_bonus": 3} | rolls(attack=[10, 10], damage=[2, 2])
    bout = declare(fight(ada), attack(**BOTH), "wait").do("Bruno", "take")
    assert [(each["attack"], each["damage"]) for each in bout.attacks] == [(45, 5), (41, 2)]


def test_one_defence_roll_meets_both_blows():
    bout = ada_attacks(TRAINED | rolls(attack=[10, 20]), rolls(defence=[15]), BOTH).do("Bruno", "parry")
    assert (results(bout), rolled(bout, "Bruno")) == ([(40, 45, False), (50, 45, True)], {"defence": 3})


def test_each_blow_must_reach_the_base_difficulty_on_its_own():
    bout = ada_attacks(DAGGER | rolls(attack=[10, 14]), {"melee": 0} | rolls(defence=[4]), BOTH)
    assert results(bout.do("Bruno", "parry")) == [(40, 14, True), (29, 14, False)]


def test_the_offensive_mode_gives_up_the_bonus_and_defending_first_loses_the_second_blow():
    bout = fight(TRAINED | rolls(attack=[10], defence=[20]), rolls(attack=[10]))
    declare(bout, attack(cede=True, **BOTH), "attack").do("Ada", "parry").do("Bruno", "take")
    assert results(bout) == [(45, 50, False), (40, 30, True)]


def test_taking_the_blow_keeps_both():
    bout = fight(TRAINED | rolls(attack=[10, 10]), rolls(attack=[10], damage=[1]))
    declare(bout, attack(cede=True, **BOTH), "attack").do("Ada", "take").do("Bruno", "take")
    assert [each["by"] for each in bout.attacks] == ["Bruno", "Ada", "Ada"]


def test_the_main_roll_contends_for_priority_and_a_cancelled_action_takes_both_blows():
    bout = declare(fight(TRAINED | rolls(attack=[10, 26]), rolls(attack=[11])), attack(**BOTH), "attack")
    bout.do("Ada", "parry")
    assert (len(bout.attacks), rolled(bout, "Ada")["attack"]) == (1, 3)


@pytest.mark.parametrize(("defence", "first"), [(23, "Ada"), (24, "Bruno")])
def test_a_defence_margin_is_measured_against_the_higher_blow(defence, first):
    bout = fight(TRAINED | rolls(attack=[9, 4]), rolls(defence=[defence]), house={"margin_takes_priority": True})
    assert order(declare(bout, attack(**BOTH), "wait").do("Bruno", "parry"))[0] == first


def test_a_second_blow_needs_a_second_weapon():
    assert "second weapon" in fight({"off_hand": "small_shield"}).refusal("Ada", "attack", **BOTH)


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"off_hand": "sword"}, "must be a light melee weapon"),
        ({"off_hand": "axe"}, "must be a light melee weapon"),
        ({"weapon": "halberd", "off_hand": "dagger"}, "halberd takes both hands"),
        ({"weapon": "bow", "off_hand": "small_shield"}, "bow takes both hands"),
        ({"weapon": "none", "off_hand": "dagger"}, "needs a main one"),
    ],
)
def test_the_main_weapon_is_one_handed_and_the_second_light(sheet, why):
    assert why in sheet_refusal("myst", **sheet)


@pytest.mark.parametrize("light", ["dagger", "hatchet", "knife"])
def test_the_books_light_weapons_go_in_the_off_hand(light):
    assert fight({"weapon": "mace", "off_hand": light}).fighter("Ada").sheet.off_hand == light
