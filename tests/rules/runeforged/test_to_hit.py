import pytest

from tests.rules.runeforged.setups import blow, duel, result, rolled


def test_a_roll_that_reaches_the_armour_class_hits():
    assert result(blow({"attack": [11], "damage": [4]})) == (12, 12, True, 5)


def test_a_roll_one_short_misses_and_rolls_no_damage():
    bout = blow({"attack": [10]})
    assert result(bout) == (11, 12, False, 0)
    assert rolled(bout, "Ada", "damage") == 0


def test_a_sword_adds_strength_to_the_roll_and_to_damage():
    assert result(blow({"strength": 4, "attack": [10], "damage": [3]})) == (14, 12, True, 7)


def test_a_bow_adds_precision_to_the_roll_and_nothing_to_damage():
    ada = {"weapon": "bow", "precision": 3, "strength": 5, "attack": [10], "damage": [3]}
    assert result(blow(ada)) == (13, 12, True, 3)


def test_armour_class_is_ten_plus_dexterity_constitution_and_armour():
    bruno = {"dexterity": 3, "constitution": 2, "armour": "leather", "off_hand": "shield"}
    assert result(blow({"attack": [1]}, bruno))[1] == 16


def test_an_armour_class_on_the_sheet_replaces_the_sum():
    assert result(blow({"attack": [1]}, {"armour_class": 17, "armour": "leather"}))[1] == 17


def test_damage_is_at_least_zero():
    assert result(blow({"strength": -3, "attack": [18], "damage": [1]})) == (15, 12, True, 0)


def test_the_reaction_is_asked_before_the_roll():
    bout = duel().do("Ada", "attack")
    assert list(bout.waiting) == ["Bruno"]
    assert rolled(bout, "Ada", "attack") == 0


@pytest.mark.parametrize(("precision", "die", "dealt"), [(1, 19, 5), (1, 20, 10), (0, 20, 5), (4, 16, 5), (4, 17, 10)])
def test_a_critical_needs_die_plus_precision_over_twenty_and_doubles_all_damage(precision, die, dealt):
    assert result(blow({"precision": precision, "attack": [die], "damage": [4]}))[3] == dealt


def test_strength_does_not_make_a_critical():
    assert result(blow({"strength": 5, "attack": [19], "damage": [1]})) == (24, 12, True, 6)


def test_a_dodge_does_not_undo_a_critical():
    assert result(blow({"attack": [20], "damage": [4]}, {"dexterity": 3}, "dodge")) == (18, 14, True, 10)


def test_a_critical_must_first_hit():
    assert result(blow({"attack": [20]}, {"armour_class": 22})) == (21, 22, False, 0)
