import pytest

from tests.rules.runeforged.setups import blow, result, rolled

HIT = {"attack": [18], "damage": [1]}


@pytest.mark.parametrize(("aim", "modifier"), [("torso", 1), ("arm", 2), ("leg", 2), ("head", 4)])
def test_dexterity_counts_twice_and_the_part_adds_its_modifier(aim, modifier):
    assert result(blow({"attack": [1]}, {"dexterity": 3}, aim=aim))[1] == 10 + 3 + 3 + 1 + modifier


def test_an_armour_class_on_the_sheet_already_counts_dexterity_once():
    assert result(blow({"attack": [1]}, {"dexterity": 3, "armour_class": 15}, aim="head"))[1] == 22


@pytest.mark.parametrize(
    ("aim", "effect"),
    [
        ("torso", {"bleeding": 1}),
        ("arm", {"weakened": 1}),
        ("leg", {"immobilised": 1}),
        ("head", {"stunned": 3}),
    ],
)
def test_a_save_of_eleven_brings_the_parts_effect(aim, effect):
    assert blow(HIT, {"save": [10]}, aim=aim).fighter("Bruno").conditions == effect


def test_a_save_of_twelve_avoids_the_effect_but_not_the_damage():
    bout = blow(HIT, {"constitution": 2, "save": [10]}, aim="head")
    assert (bout.fighter("Bruno").conditions, bout.damage["Bruno"]) == ({}, 2)


@pytest.mark.parametrize("dice", [[1, 11], [11, 1]])
def test_resisting_keeps_the_better_of_two_saves(dice):
    bout = blow(HIT, {"save": dice}, "resist", aim="head")
    assert (bout.fighter("Bruno").conditions, rolled(bout, "Bruno", "save")) == ({}, 2)


def test_no_save_is_rolled_on_a_miss_or_without_aim():
    assert rolled(blow({"attack": [1]}, aim="head"), "Bruno", "save") == 0
    assert rolled(blow(HIT), "Bruno", "save") == 0


def test_a_lost_parry_lets_a_precise_strike_take_effect():
    bout = blow({"attack": [5], "damage": [1]}, {"defence": [1], "save": [1]}, "parry", aim="head")
    assert bout.fighter("Bruno").conditions == {"stunned": 3}


@pytest.mark.parametrize(("stack", "level"), [(True, 3), (False, 2)])
def test_an_effect_adds_to_its_level_unless_the_server_says_otherwise(stack, level):
    bout = blow(HIT, {"conditions": {"bleeding": 2}, "save": [1]}, aim="torso", house={"effects_stack": stack})
    assert bout.fighter("Bruno").conditions == {"bleeding": level}


def test_in_training_a_blow_can_stun_but_draws_no_blood():
    assert blow(HIT, {"save": [1]}, aim="head", training=True).fighter("Bruno").conditions == {"stunned": 3}
    assert blow(HIT, {"save": [1]}, aim="torso", training=True).fighter("Bruno").conditions == {}


def test_a_server_can_add_a_body_part():
    house = {"body_parts": {"knee": {"modifier": 3, "effect": "prone"}}}
    bout = blow(HIT, {"save": [1]}, aim="knee", house=house)
    assert (result(bout)[1], bout.fighter("Bruno").conditions) == (16, {"prone": 1})
