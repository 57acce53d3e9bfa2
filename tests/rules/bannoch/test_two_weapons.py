import pytest

from rules.core import rulings
from tests.rules.bannoch.table import column, duel, exchange, fighter, rolled
from tests.rules.helpers import sheet_refusal

PENALTIES = [("sword", 2), ("dagger", 1), ("shield", 0)]


def both_hands(ada, bruno=None, **fields):
    return duel(ada, bruno).do("Ada", "attack", off_hand=True, **fields)


@pytest.mark.parametrize("item", ["sword", "dagger", "shield", "pistol", "javelin"])
def test_the_off_hand_holds_each_of_the_five_categories(item):
    assert duel({"off_hand": item}).fighter("Ada").sheet.off_hand == item


def test_a_two_handed_weapon_neither_goes_in_the_off_hand_nor_leaves_one():
    assert "(greatsword) cannot go in the off hand" in sheet_refusal("bannoch", off_hand="greatsword")
    assert "leaves no off hand" in sheet_refusal("bannoch", weapon="greatsword", off_hand="shield")


@pytest.mark.parametrize(("item", "penalty"), PENALTIES)
def test_the_off_hand_attacks_second_with_its_penalty(item, penalty):
    bout = both_hands({"off_hand": item}).do("Bruno", "take").do("Bruno", "take")
    assert column(bout, "attack") == [4, 4 - penalty]


@pytest.mark.parametrize(("item", "penalty"), PENALTIES)
def test_the_penalty_applies_to_parries_too(item, penalty):
    assert rolled(exchange({}, {"off_hand": item}, "parry_off"), "Bruno", "defence") == 4 - penalty


def test_the_off_hand_strikes_only_when_asked():
    assert len(exchange({"off_hand": "dagger"}).attacks) == 1


def test_the_posta_reaches_the_off_hand_and_the_support_does_not():
    bout = both_hands({"off_hand": "dagger"}, posta="high", support="power")
    bout.do("Bruno", "take").do("Bruno", "take")
    assert (column(bout, "attack"), column(bout, "damage")) == ([4, 4], [8, 4])


def test_a_feint_weakens_only_the_defence_against_the_main_hand():
    bout = both_hands({"off_hand": "dagger"}, support="feint").do("Bruno", "parry").do("Bruno", "dodge")
    assert (rolled(bout, "Bruno", "defence"), column(bout, "damage")) == (3 + 4, [5, 4])


def test_each_hand_parries_a_different_blow_and_nothing_is_rolled_between():
    bout = both_hands({"off_hand": "dagger"}, {"off_hand": "shield"}).do("Bruno", "parry")
    assert (bout.waiting, bout.attacks) == ({"Bruno": ["parry_off", "dodge", "take"]}, [])
    assert "once a round" in bout.refusal("Bruno", "parry")


def test_there_is_one_dodge_a_round():
    assert "one dodge" in both_hands({"off_hand": "dagger"}).do("Bruno", "dodge").refusal("Bruno", "dodge")


def test_an_empty_off_hand_does_not_attack():
    assert "off hand" in duel().refusal("Ada", "attack", off_hand=True)


@pytest.mark.parametrize("item", ["none", "pistol"])
def test_an_off_hand_with_no_melee_weapon_does_not_parry(item):
    assert "off hand" in duel({}, {"off_hand": item}).do("Ada", "attack").refusal("Bruno", "parry_off")


@pytest.mark.parametrize(("item", "damage"), [("pistol", 9), ("javelin", 4 + 2)])
def test_an_off_hand_shot_goes_with_the_blow_unopposed_and_without_its_support(item, damage):
    bout = both_hands({"off_hand": item}, support="power").do("Bruno", "parry")
    assert column(bout, "damage") == [4 + 2 + 2, damage]


@pytest.mark.parametrize(("posta", "hit"), [("neutral", False), ("high", True)])
def test_the_posta_reaches_an_off_hand_shot(posta, hit):
    """Aim 10, less 4 in a melee, is 6."""
    bout = duel({"off_hand": "pistol", "aim": 10, "shot": [7]}).do("Ada", "aim").do("Bruno", "pass")
    assert column(bout.do("Ada", "attack", off_hand=True, posta=posta).do("Bruno", "take"), "hit") == [True, hit]


def test_a_shot_from_the_main_hand_goes_with_a_blow_from_the_off_hand_only_in_a_melee():
    sheet = {"weapon": "pistol", "off_hand": "dagger"}
    assert column(duel(sheet).do("Ada", "shoot", off_hand=True).do("Bruno", "take"), "damage") == [9, 2 + 2]
    assert "only an enemy in melee" in duel(sheet, distance=5).refusal("Ada", "shoot", off_hand=True)
    crowd = duel(sheet, {}, fighter("Carla", side="Bruno")).rule(rulings.Circumstance("distance", 5, "f3"))
    assert "only an enemy in melee" in crowd.refusal("Ada", "shoot", off_hand=True, target="Carla")


def test_the_second_blow_is_not_rolled_once_the_first_has_ended_it():
    bout = duel({"off_hand": "dagger"}, house={"base_health": 6, "health_per_endurance": 0})
    bout.do("Ada", "attack", off_hand=True).do("Bruno", "take").do("Bruno", "take")
    assert (bout.summary["winner"], rolled(bout, "Ada", "attack")) == ("Ada", 4)
