import pytest

from tests.rules.sfida.duels import duel, fields, gap, three_way

DOWN = {"conditions": ["prone"]}


def results(bout):
    return [(each["attack"], each["against"], each["damage"]) for each in bout.attacks]


def test_trampling_is_a_second_challenge_after_the_main_attack_and_deals_a_d4():
    bout = duel({"attack": [12, 10], "damage": [7, 3]}, DOWN)
    bout.do("Ada", "attack", trample=True).do("Bruno", "wait")
    assert results(bout) == [(17, 15, 7), (15, 15, 3)]
    assert "1d4 [3]" in bout.story()


def test_it_is_a_melee_attack_that_owes_nothing_to_the_weapon():
    ada = {"weapon": "bow", "quality": 10, "melee": 8, "attack": [20, 9], "damage": [1, 2]}
    bout = duel(ada, DOWN | {"melee_defence": 2, "ranged_defence": 9})
    assert results(bout.do("Ada", "attack", trample=True).do("Bruno", "wait"))[1] == (17, 17, 2)


def test_it_follows_a_miss_too():
    bout = duel({"attack": [1, 20], "damage": [4]}, DOWN).do("Ada", "attack", trample=True)
    assert results(bout.do("Bruno", "wait")) == [(6, 15, 0), (25, 15, 4)]


def test_it_is_made_only_when_declared():
    assert len(duel({}, DOWN).do("Ada", "attack").do("Bruno", "wait").attacks) == 1


def test_it_needs_a_prone_target():
    assert "trample" not in fields(duel(), "Ada", "attack")
    assert "only a prone target" in duel().refusal("Ada", "attack", trample=True)


@pytest.mark.parametrize("distance", [1.5, 30])
def test_it_needs_an_adjacent_target(distance):
    assert "adjacent" in duel({}, DOWN, distance=distance).refusal("Ada", "attack", trample=True)


def test_the_turns_step_may_bring_the_target_underfoot():
    bout = duel({}, DOWN, distance=5).do("Ada", "attack", metres=4, trample=True).do("Bruno", "wait")
    assert len(bout.attacks) == 2


def test_a_fighter_with_a_broken_weapon_can_trample_with_a_move():
    bout = duel({"quality": 0, "attack": [10], "damage": [2]}, DOWN).do("Ada", "move", trample=True)
    assert results(bout.do("Bruno", "wait")) == [(15, 15, 2)]


def test_a_prone_fighter_cannot_trample():
    assert "prone yourself" in duel(DOWN, DOWN).refusal("Ada", "attack", trample=True)


def test_it_lapses_if_the_target_has_crawled_clear():
    bout = duel({}, DOWN, first="Bruno").do("Ada", "attack", trample=True).do("Bruno", "move", metres=-1)
    assert len(bout.attacks) == 1
    assert "can no longer trample" in bout.story()


def test_closing_in_goes_near_enough_to_trample():
    bout = duel({}, DOWN, first="Bruno").do("Ada", "attack", trample=True).do("Bruno", "move", metres=-3)
    assert (len(bout.do("Ada", "close_in").attacks), gap(bout)) == (2, 1)


def test_nobody_tramples_the_defeated():
    bout = duel({"attack": [20]}, DOWN | {"health": 1}).do("Ada", "attack", trample=True).do("Bruno", "wait")
    assert len(bout.attacks) == 1


@pytest.mark.parametrize(("move", "struck"), [("attack", ["Carla", "Bruno"]), ("move", ["Bruno"])])
def test_the_bonus_action_can_fall_on_another_enemy_than_the_main_one(move, struck):
    bout = three_way(bruno=DOWN).do("Ada", move, target="Carla", metres=0, trample=True)
    assert [each["at"] for each in bout.do("Bruno", "wait").do("Carla", "wait").attacks] == struck


def test_that_other_enemy_must_still_be_adjacent_after_the_step():
    assert "trample" in three_way(bruno=DOWN).refusal("Ada", "attack", target="Carla", metres=-1, trample=True)
