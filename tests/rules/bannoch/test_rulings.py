import pytest

from rules.core import rulings
from tests.rules.bannoch.table import MISSES, RIDER, column, condition, duel, modify, rolled

HOLDING = rulings.Chair(present=True, hold=True)


@pytest.mark.parametrize(
    ("sheet", "difficulty", "face", "result"),
    [
        ({}, None, 4, "passes"),
        ({}, None, 5, "fails"),
        ({}, 2, 3, "fails"),
        ({}, 9, 1, "passes"),
        ({"dexterity": 10}, None, 10, "fails"),
        ({"armour": "mail"}, None, 4, "fails"),
    ],
)
def test_a_test_is_a_d10_at_or_under_the_score(sheet, difficulty, face, result):
    bout = duel(sheet | {"test": [face]})
    assert f"Ada {result}" in bout.rule(rulings.Trial(bout.ids["Ada"], "dexterity", difficulty)).story()


def test_modifiers_are_dice_or_damage_and_one_for_a_roll_goes_to_the_main_hand():
    bout = duel({"off_hand": "shield"})
    modify(modify(modify(bout, "Ada", "attack", 2), "Ada", "damage", 1, True), "Bruno", "defence", -1, True)
    bout.do("Ada", "attack", off_hand=True).do("Bruno", "parry").do("Bruno", "dodge")
    assert (column(bout, "attack"), column(bout, "damage")) == ([6, 4], [7, 4])
    assert rolled(bout, "Bruno", "defence") == 6


def test_a_miss_at_a_mount_overruled_to_a_hit_wounds_the_mount():
    bout = duel({"attack": MISSES}, RIDER | {"test": [10]}).rule(HOLDING)
    bout.do("Ada", "attack", at_mount=True).do("Bruno", "take").rule(rulings.Publish(hit=True))
    assert (bout.damage["Bruno"], bout.waiting) == (0, {"Bruno": ["stand", "pass"]})


def test_the_fato_throws_a_rider_and_puts_them_back():
    bout = condition(duel(RIDER), "Ada", "prone")
    assert bout.waiting == {"Ada": ["stand", "pass"]}
    condition(bout, "Ada", "unhorsed", 0).do("Ada", "attack", support="charge").do("Bruno", "take")
    assert bout.damage["Bruno"] == 8


def test_the_disarmed_fight_bare_handed():
    assert condition(duel(), "Ada", "disarmed").do("Ada", "attack").do("Bruno", "take").damage["Bruno"] == 2


def test_a_newcomer_acts_at_once_only_if_their_side_is_still_declaring():
    ally = rulings.Admit(rulings.Entrant("f3", "Ada", {}))
    for bout, due in ((duel(), ["f1", "f3"]), (duel().do("Ada", "attack"), ["f2"])):
        assert [each.fighter for each in bout.referee.pending(bout.rule(ally).state)] == due
