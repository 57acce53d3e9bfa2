import pytest

from rules import registry
from rules.core.referee import Referee
from tests.rules.helpers import sheet_refusal
from tests.rules.runeforged.setups import blow, duel, result


def test_the_default_preset_is_the_swordsman():
    referee = Referee(registry.get("runeforged"))
    assert referee.preset() == referee.preset("swordsman")
    assert len(referee.values.presets) >= 3


def test_a_sheet_reads_in_the_players_own_words():
    bout = duel({"FOR": 3, "PRE": 2, "DES": 0, "COS": 4, "CA": 15, "arma": "arco", "abilità": "contrattacco"})
    sheet = bout.fighter("Ada").sheet
    assert (sheet.strength, sheet.precision, sheet.dexterity, sheet.constitution) == (3, 2, 0, 4)
    assert (sheet.armour_class, sheet.weapon, sheet.skills) == (15, "bow", ("counterattack",))


@pytest.mark.parametrize("weapon", ["sword", "bow"])
def test_the_sword_and_the_bow_roll_a_d8(weapon):
    roll = blow({"weapon": weapon, "attack": [15]}).played.steps[-1][1][0].rolls[-1].roll
    assert (roll.purpose, roll.count, roll.sides) == ("damage", 1, 8)


def test_a_two_handed_weapon_leaves_no_off_hand():
    assert "greatsword" in sheet_refusal("runeforged", weapon="greatsword", off_hand="shield")
    assert "off hand" in sheet_refusal("runeforged", off_hand="greatsword")


def test_changing_to_a_two_handed_weapon_puts_the_shield_away():
    bout = duel({"off_hand": "shield", "spare": "greatsword"}).do("Ada", "equip").do("Ada", "end_turn")
    assert "shield" in bout.do("Bruno", "attack").refusal("Ada", "block")


def test_one_can_change_only_to_another_weapon_that_one_carries():
    assert "no other weapon" in duel().refusal("Ada", "equip")
    bout = duel({"off_hand": "dagger"})
    assert "not carrying" in bout.refusal("Ada", "equip", weapon="bow")
    assert "already in your hand" in bout.refusal("Ada", "equip", weapon="sword")
    assert bout.do("Ada", "equip").do("Ada", "equip").fighter("Ada").wielded == "sword"


def test_heavy_armour_slows_unless_the_sheet_gives_the_movement():
    assert "movement: 4 m" in duel({"armour": "plate"}).refusal("Ada", "run", metres=5)
    assert "movement: 6 m" in duel({"armour": "plate", "movement": 6}).refusal("Ada", "run", metres=7)


def test_a_server_can_add_a_weapon_with_one_key():
    house = {"weapons": {"flail": {"damage": "2d4+1"}}}
    assert result(blow({"weapon": "flail", "attack": [15], "damage": [2, 3]}, house=house))[3] == 7
