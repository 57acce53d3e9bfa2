import pytest

from tests.rules.bannoch_tempi.bouts import KEY, duel, exchange, speeds
from tests.rules.helpers import sheet_refusal


def test_a_sheet_has_four_in_everything_and_only_a_sword_by_default():
    scores = dict.fromkeys(("strength", "dexterity", "endurance", "aim"), 4)
    gear = {"weapon": "sword", "off_hand": "none", "armour": "none", "untrained": ()}
    assert duel().referee.sheet({}) == scores | gear


@pytest.mark.parametrize("score", [0, 11])
def test_characteristics_run_from_one_to_ten(score):
    assert "from 1 to 10" in sheet_refusal(KEY, strength=score)


@pytest.mark.parametrize("weapon", ["greatsword", "spear", "bow"])
def test_a_two_handed_weapon_neither_goes_in_the_off_hand_nor_leaves_it_free(weapon):
    assert f"({weapon}) cannot go in the off hand" in sheet_refusal(KEY, off_hand=weapon)
    assert f"({weapon}) takes two hands" in sheet_refusal(KEY, weapon=weapon, off_hand="shield")


@pytest.mark.parametrize(("armour", "speed"), [("leather", 5), ("scrap", 4), ("mail", 4), ("plate", 3)])
def test_heavy_or_badly_made_armour_slows_its_wearer(armour, speed):
    assert speeds(exchange(duel({"armour": armour}), "take"))[0] == speed


def test_gear_takes_no_characteristic_under_one():
    assert speeds(exchange(duel(bruno={"dexterity": 1, "armour": "plate"}), "dodge"))[1] == 1


def test_only_the_main_weapon_changes_strength():
    assert exchange(duel({"weapon": "mace"}), "take").damage["Bruno"] == 4 + 4 + 1
    assert exchange(duel({"off_hand": "mace"}), "take").damage["Bruno"] == 4 + 4


@pytest.mark.parametrize(
    ("untrained", "armour", "armed", "unarmed"),
    [
        (["weapon"], "none", 3, 0),
        (["combat"], "none", 3, 3),
        (["armour"], "leather", 3, 3),
        (["armour"], "none", 0, 0),
        (["weapon", "armour", "combat"], "leather", 9, 6),
    ],
)
def test_each_missing_skill_is_a_heavy_penalty_on_the_actions_that_call_on_it(untrained, armour, armed, unarmed):
    sheet = {"untrained": untrained, "armour": armour}
    assert speeds(exchange(duel(sheet, sheet), "parry")) == (5 - armed, 5 - armed)
    assert speeds(exchange(duel(bruno=sheet), "counter"))[1] == 4 - armed
    assert speeds(exchange(duel(bruno=sheet), "dodge"))[1] == 4 - unarmed


def test_a_server_can_add_a_weapon_with_a_few_keys():
    house = {"weapons": {"Picca": {"reach": 4.5, "two_hands": True}}}
    bout = exchange(duel({"weapon": "picca"}, house=house, distance=9), "take", blow="overhead")
    assert bout.damage["Bruno"] == 4 + 8


def test_a_sheet_and_a_move_may_be_written_in_italian():
    bout = duel({"FOR": 6, "arma": "spadone"}).do("Ada", "attack", colpo="fendente", mira="testa")
    assert bout.do("Bruno", "take").damage["Bruno"] == 6 + 12 + 3
