import pytest

from rules.core import rulings
from tests.rules.myst.table import declare, fight, rolls


def hurt(damage, *sheets, who="f1", **options):
    return fight(*sheets, **options).rule(rulings.Damage(who, damage))


@pytest.mark.parametrize(("damage", "left"), [(1, 0), (3, 1), (4, 2), (12, 9)])
def test_a_bandage_mends_half_of_the_damage_up_to_three(damage, left):
    assert declare(hurt(damage, rolls(action=[20])), "bandage", "wait").damage["Ada"] == left


@pytest.mark.parametrize(("dice", "left"), [(12, 2), (11, 4)])
def test_it_is_dexterity_less_the_wounds_against_the_difficulty(dice, left):
    assert declare(hurt(4, rolls(action=[dice])), "bandage", "wait").damage["Ada"] == left


def test_a_wound_is_bandaged_once_and_a_new_one_can_be():
    bout = declare(hurt(6, rolls(action=[20, 20])), "bandage", "wait")
    assert "still to be bandaged" in bout.refusal("Ada", "bandage")
    assert declare(bout.rule(rulings.Damage("f1", 2)), "bandage", "wait").damage["Ada"] == 4


def test_a_defence_cancels_a_bandage_that_was_rolled_for_priority():
    bout = declare(hurt(4, rolls(action=[20], defence=[26]), rolls(attack=[4])), "bandage", "attack")
    assert (bout.do("Ada", "dodge").damage["Ada"], bout.state.round) == (4, 2)


def test_an_ally_at_hand_can_be_bandaged_and_an_enemy_cannot():
    bout = hurt(4, {"side": "x"} | rolls(action=[20]), {}, {"side": "x"}, who="f3").rule(rulings.Damage("f2", 4))
    assert "cannot bandage Bruno" in bout.refusal("Ada", "bandage", target="Bruno")
    assert declare(bout, "bandage", "wait", "wait").damage == {"Ada": 0, "Bruno": 4, "Carla": 2}


def test_an_ally_out_of_reach_cannot():
    bout = hurt(4, {"side": "x"}, {}, {"side": "x"}, who="f3").rule(rulings.Circumstance("distance", 8, "f3"))
    assert "bandage" not in bout.waiting["Ada"]


def test_wounds_from_an_earlier_fight_are_past_bandaging():
    bout = fight().rule(rulings.Admit(rulings.Entrant("f3", "Ada", {}, damage=6)))
    assert bout.referee.pending(bout.state)[2].move("bandage") is None
