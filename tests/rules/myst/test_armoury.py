from rules.core.house import default_values, source_of
from rules.myst import RULES
from tests.rules.myst.table import declare, fight, results, rolls


def test_the_armoury_and_presets_are_enough_for_a_table():
    values = default_values(RULES)
    assert len(values.weapons) > 15
    assert (len(values.armours), len(values.shields)) == (5, 4)
    assert list(values.presets) == ["swordsman", "two_weapons", "halberdier", "archer"]


def test_one_weapon_may_have_figures_from_each_source():
    paths = [("halberd", "defence"), ("sword", "reach"), ("sword", "damage")]
    assert [source_of(RULES, ("weapons", *path)) for path in paths] == ["book", "site", "house"]


def test_a_server_adds_a_weapon_with_a_few_keys():
    house = {"weapons": {"Falcione": {"damage": "2d4", "reach": 6}}}
    bout = fight({"weapon": "Falcione"} | rolls(attack=[10], damage=[3, 4]), house=house)
    declare(bout, "attack", "wait").do("Bruno", "take")
    assert (results(bout), bout.damage["Bruno"]) == ([(46, 30, True)], 7)


def test_a_sheet_may_be_written_as_on_the_forum():
    sheet = fight({"DES": 14, "Corpo a corpo": 30, "Arma": "spada lunga", "Scudo": "scudo medio"}).fighter("Ada").sheet
    assert (sheet.dexterity, sheet.brawling, sheet.weapon, sheet.off_hand) == (
        14,
        30,
        "sword",
        "medium_shield",
    )
