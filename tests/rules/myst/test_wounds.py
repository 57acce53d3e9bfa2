import pytest

from rules.core import rulings
from tests.rules.myst.table import ada_attacks, attack, declare, fight, results, rolled, rolls, shown

TABLE = {
    "head": [1, 2],
    "left_arm": [3, 5, 7],
    "right_arm": [4, 6, 8],
    "left_leg": [9, 11, 13],
    "right_leg": [10, 12, 14],
    "chest": [15, 16, 17],
    "belly": [18, 19, 20],
}


def hit(ada=None, bruno=None, fields=None, house=None, total=26, **dice):
    return ada_attacks((ada or {}) | rolls(attack=[total], **dice), bruno, fields, house=house).do("Bruno", "take")


@pytest.mark.parametrize(("part", "face"), [(part, face) for part, faces in TABLE.items() for face in faces])
def test_the_location_table(part, face):
    assert hit(location=[face], damage=[3]).fighter("Bruno").wounds == {part: 3}


@pytest.mark.parametrize(
    ("aim", "face", "part"),
    [("trunk", 1, "chest"), ("trunk", 2, "belly"), ("legs", 1, "left_leg"), ("legs", 2, "right_leg")],
)
def test_a_blow_aimed_at_a_group_lands_within_it(aim, face, part):
    assert list(hit(fields={"aim": aim}, location=[face]).fighter("Bruno").wounds) == [part]


def test_a_blow_aimed_at_one_spot_needs_no_location_die():
    bout = hit(fields={"aim": "head"})
    assert (list(bout.fighter("Bruno").wounds), "location" in rolled(bout, "Ada")) == (["head"], False)


@pytest.mark.parametrize(
    ("weapon", "face", "damage"),
    [
        ("sword", 8, 8),
        ("mace", 6, 7),
        ("dagger", 4, 4),
        ("halberd", 10, 10),
        ("bow", 8, 8),
        ("throwing_knife", 4, 4),
        ("none", 3, 3),
    ],
)
def test_damage_is_the_weapons_dice_and_the_strength_bonus(weapon, face, damage):
    assert hit({"weapon": weapon, "strength_bonus": 2}, damage=[face]).damage["Bruno"] == damage + 2


@pytest.mark.parametrize(("weapon", "damage"), [("sword", 4 - 3), ("club", 4 - 1), ("dagger", 4 - 2)])
def test_armour_takes_off_its_value_against_the_type_of_damage(weapon, damage):
    assert hit({"weapon": weapon}, {"armour": "chainmail"}, damage=[4]).damage["Bruno"] == damage


def test_damage_is_at_least_nothing():
    (blow,) = hit({"strength_bonus": -3}, damage=[1]).attacks
    assert (blow["hit"], blow["damage"]) == (True, 0)


@pytest.mark.parametrize(("margin", "earned"), [(4, 0), (5, 1), (14, 2), (26, 3)])
def test_under_the_optional_rule_strength_is_earned_at_one_per_five_of_margin(margin, earned):
    bout = hit({"strength_bonus": 3}, house={"strength_by_margin": True}, total=margin, damage=[1])
    assert bout.damage["Bruno"] == 1 + earned


def test_every_two_full_points_of_damage_take_one_off_attacks_defences_and_actions():
    bout = fight(rolls(attack=[10], defence=[26], action=[21]), rolls(attack=[10])).rule(rulings.Damage("f1", 5))
    declare(bout, attack(cede=True), "attack").do("Ada", "parry").do("Bruno", "take")
    assert results(bout) == [(45, 54, False), (38, 30, True)]
    assert "Ada's action fails" in declare(bout, "other", "wait").story()


@pytest.mark.parametrize(("damage", "winner"), [(5, None), (6, "Ada")])
def test_a_fighter_is_out_at_twice_their_constitution(damage, winner):
    assert hit(bruno={"constitution": 3}, damage=[damage]).summary["winner"] == winner


def test_healing_goes_first_to_damage_with_no_location():
    bout = hit(location=[1], damage=[6]).rule(rulings.Damage("f2", 3)).rule(rulings.Damage("f2", -5))
    assert bout.fighter("Bruno").wounds == {"head": 4}


def test_the_status_shows_wounds_by_location_and_each_modifier():
    bout = hit(
        bruno={"off_hand": "large_shield", "skills": ["shields"], "conditions": ["prone"]},
        location=[1],
        damage=[6],
    )
    assert shown(bout, "Bruno") == ["yet to declare", "wounds −3", "prone"]
    assert shown(bout, "Bruno", "details")[2:] == [
        "6 damage to the head",
        "prone −20 to attack and defence",
        "wounds −3 to attack and defence",
        "shield +15 to defence",
    ]


@pytest.mark.parametrize(("touch", "hits"), [(False, 1), (True, 0)])
def test_in_training_a_blow_counts_as_a_hit_and_a_touch_does_not(touch, hits):
    bout = ada_attacks(rolls(attack=[10]), fields={"touch": touch}, training=True).do("Bruno", "take")
    assert (bout.fighter("Bruno").hits, bout.damage["Bruno"]) == (hits, 0)
