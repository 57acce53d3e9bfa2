import pytest

from tests.rules.bannoch.table import duel, exchange

BARE = {"weapon": "none"}


@pytest.mark.parametrize(("armour", "extra"), [("none", 0), ("leather", 0), ("bracers", 1), ("mail", 1)])
def test_bare_hands_do_the_strength_bonus_and_one_more_with_covered_arms(armour, extra):
    bout = exchange(BARE | {"strength": 7, "armour": armour})
    assert bout.damage["Bruno"] == 3 + extra
    assert "blunt damage" in bout.story()


def test_covered_arms_add_nothing_to_a_weapon():
    assert exchange({"armour": "bracers"}).damage["Bruno"] == 6


@pytest.mark.parametrize("defender", [BARE, {}])
def test_anyone_can_parry_bare_hands(defender):
    assert duel(BARE, defender).do("Ada", "attack").waiting == {"Bruno": ["parry", "dodge", "take"]}


def test_bare_hands_cannot_parry_a_weapon():
    bout = exchange(BARE).do("Bruno", "attack")
    assert bout.waiting == {"Ada": ["dodge", "take"]}
    assert "only bare hands" in bout.refusal("Ada", "parry")


def test_an_archer_in_a_melee_fights_bare_handed():
    bout = exchange({"weapon": "bow"}).do("Bruno", "attack")
    assert (bout.damage["Bruno"], bout.waiting) == (2, {"Ada": ["dodge", "take"]})


def test_someone_armed_may_kick_for_the_same_damage():
    assert duel().do("Ada", "punch").do("Bruno", "take").damage["Bruno"] == 2
