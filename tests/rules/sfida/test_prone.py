import pytest

from rules.core import rulings
from tests.rules.sfida.duels import duel, fields, gap, one_attack


def is_down(bout):
    return "prone" in bout.fighter("Bruno").conditions


@pytest.mark.parametrize(("face", "damage", "down"), [(11, 0, False), (12, 5, True)])
def test_a_knock_down_is_a_harder_attack_that_also_floors(face, damage, down):
    bout = duel({"attack": [face], "damage": [5]}).do("Ada", "attack", knock_down=True).do("Bruno", "wait")
    assert (bout.attacks[0]["against"], bout.damage["Bruno"], is_down(bout)) == (17, damage, down)


@pytest.mark.parametrize("first", ["Ada", "Bruno"])
def test_a_fall_costs_one_whole_turn_wherever_the_fighter_comes_in_the_order(first):
    bout = duel({"attack": [20, 1, 1], "weapon": "spear"}, first=first, distance=0)
    bout.do("Ada", "attack", knock_down=True).do("Bruno", "attack", metres=-1)
    assert (len(bout.attacks), gap(bout)) == (2, 1)

    assert fields(bout, "Bruno", "move")["metres"].high == 3
    bout.do("Ada", "attack", trample=True).do("Bruno", "attack")
    assert len(bout.attacks) == 5

    assert not is_down(bout)
    assert fields(bout, "Bruno", "move")["metres"].high == 6


@pytest.mark.parametrize("first", ["Ada", "Bruno"])
def test_a_fall_ruled_during_the_slots_costs_the_next_turn_too_in_either_order(first):
    bout = duel({"attack": [1]}, first=first).rule(rulings.Chair(True, hold=True))
    bout.do("Ada", "attack").do("Bruno", "move", metres=0)
    assert is_down(bout.rule(rulings.Condition("f2", "prone", 1)).rule(rulings.Publish()))
    assert not is_down(bout.do("Ada", "wait").do("Bruno", "move"))


def test_a_fall_does_not_hinder_what_is_already_under_way():
    bout = duel({"attack": [20]}).do("Ada", "attack", knock_down=True).do("Bruno", "move", metres=-6)
    assert (is_down(bout), gap(bout)) == (True, 7)


def test_a_fall_ruled_before_the_slots_shortens_a_declared_move():
    bout = duel().do("Bruno", "move", metres=-6).rule(rulings.Condition("f2", "prone", 1))
    assert gap(bout.do("Ada", "wait")) == 4


def test_one_who_waits_stays_down():
    assert is_down(duel({}, {"conditions": ["prone"]}).do("Ada", "wait").do("Bruno", "wait"))


def test_being_prone_changes_no_difficulty():
    assert one_attack({"conditions": ["prone"]}, {"conditions": ["prone"]})["against"] == 15


@pytest.mark.parametrize(
    ("ada", "bruno", "rule"),
    [
        ({"weapon": "bow"}, {}, "melee weapon"),
        ({"conditions": ["prone"]}, {}, "prone yourself"),
        ({}, {"conditions": ["prone"]}, "already prone"),
    ],
)
def test_who_cannot_knock_down_is_told_why(ada, bruno, rule):
    assert rule in duel(ada, bruno).refusal("Ada", "attack", knock_down=True)
