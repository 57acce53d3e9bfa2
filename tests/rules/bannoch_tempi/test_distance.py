import pytest

from rules.core.errors import Malformed
from tests.rules.bannoch_tempi.bouts import distance, duel


@pytest.mark.parametrize(("weapon", "reach"), [("dagger", 1), ("sword", 2), ("greatsword", 2.5), ("spear", 3)])
def test_an_attack_that_needs_more_than_three_steps_is_not_offered(weapon, reach):
    assert "attack" in duel({"weapon": weapon}, distance=reach + 4.5).waiting["Ada"]
    assert "needs 4 steps" in duel({"weapon": weapon}, distance=reach + 4.6).refusal("Ada", "attack")


@pytest.mark.parametrize(("before", "after"), [(1, 1), (2, 2), (3, 1.5), (3.5, 2), (3.6, 0.6), (6.5, 2)])
def test_an_attack_takes_the_fewest_steps_that_bring_it_within_reach(before, after):
    assert distance(duel(distance=before).do("Ada", "attack")) == after


def test_enrico_advances_hands_over_the_attack_defends_and_then_attacks():
    bout = duel(bruno={"weapon": "spear"}, distance=5).do("Ada", "advance")
    assert distance(bout) == 3.5
    bout.do("Bruno", "attack").do("Ada", "parry")
    assert [each["by"] for each in bout.attacks] == ["Bruno"]
    assert "attack" in bout.waiting["Ada"]


@pytest.mark.parametrize(("move", "before", "after"), [("advance", 6, 1.5), ("retreat", 1, 5.5)])
def test_even_three_steps_on_guard_keep_the_guard_and_the_right_to_defend(move, before, after):
    bout = duel(bruno={"dexterity": 10, "weapon": "spear"}, distance=before).do("Ada", move, steps=3)
    assert (distance(bout), bout.fighter("Ada").guard) == (after, "middle")
    assert "parry" in bout.do("Bruno", "attack").waiting["Ada"]


@pytest.mark.parametrize("move", ["advance", "retreat", "reposition"])
def test_an_action_has_at_most_three_steps(move):
    with pytest.raises(Malformed):
        duel(distance=20).do("Ada", move, steps=4)


def test_an_advance_stops_at_the_enemy():
    bout = duel().do("Ada", "advance", steps=3)
    assert distance(bout) == 0
    assert "advances two steps" in bout.story()
    assert "already body to body" in bout.refusal("Bruno", "advance")
    assert distance(bout.do("Bruno", "retreat")) == 1.5


def test_a_retreat_stops_where_the_ground_ends():
    bout = duel().do("Ada", "retreat", steps=3).do("Bruno", "wait")
    bout.do("Ada", "retreat", steps=3).do("Bruno", "wait")
    assert distance(bout) == 2 + 6
    assert "ground ends" in bout.refusal("Ada", "retreat")
