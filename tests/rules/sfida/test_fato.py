import pytest

from rules.core import crossroads, rulings
from rules.core.state import Modifier
from tests.rules.sfida.duels import duel, gap, seen, three_way

HOLD = rulings.Chair(present=True, hold=True)


def modifier(fighter, scope, value, lasting=False):
    return rulings.Modify(Modifier(1, fighter, scope, value, lasting))


def exchange(bout):
    return bout.do("Ada", "attack").do("Bruno", "wait").attacks[-1]


@pytest.mark.parametrize(
    ("fighter", "scope", "value", "against"),
    [("f1", "attack", 2, 13), ("f1", "attack", -3, 18), ("f2", "defence", 4, 19), ("f1", "defence", 4, 15)],
)
def test_the_game_master_adjusts_the_difficulty_and_not_the_roll(fighter, scope, value, against):
    bout = duel({"attack": [10]}).rule(modifier(fighter, scope, value))
    attack = exchange(bout)
    assert (attack["attack"], attack["against"]) == (15, against)
    assert exchange(bout)["against"] == 15


@pytest.mark.parametrize(("value", "damage"), [(2, 5), (-9, 1)])
def test_the_least_damage_holds_after_every_modifier(value, damage):
    bout = duel({"attack": [20], "damage": [3]}).rule(modifier("f1", "damage", value))
    assert exchange(bout)["damage"] == damage


@pytest.mark.parametrize(
    ("key", "value", "change"),
    [
        ("wind", 100, 4),
        ("rain", True, 1),
        ("visibility", "dark", 6),
        ("aiming", "slow", 3),
        ("distance", 80, 6),
    ],
)
def test_a_change_of_circumstance_reaches_a_shot_already_declared(key, value, change):
    bout = duel({"weapon": "bow"}, distance=40).do("Ada", "attack").rule(rulings.Circumstance(key, value))
    assert bout.do("Bruno", "wait").attacks[0]["against"] == 12 + change


def test_the_fato_can_hand_aiming_back_to_the_targets_movement():
    bout = duel({"weapon": "bow"}, distance=40, aiming="rapid").rule(rulings.Circumstance("aiming", None))
    assert exchange(bout)["against"] == 12


def test_a_distance_for_one_fighter_moves_only_them():
    bout = three_way(distance=4).rule(rulings.Circumstance("distance", 30, "f3"))
    assert (gap(bout), gap(bout, "Ada", "Carla")) == (4, 30)


def test_a_newcomer_declares_at_once_and_stands_beside_an_ally():
    bout = duel(distance=9).rule(rulings.Admit(rulings.Entrant("f3", "Ada", {})))
    assert "f3" in [each.fighter for each in bout.referee.pending(bout.state)]
    assert crossroads.gap(bout.state.fighters["f3"], bout.fighter("Ada")) == 0


def test_a_new_side_comes_in_at_the_duels_distance_and_waits_for_the_next_turn():
    bout = duel(distance=10).do("Ada", "attack", metres=6).do("Bruno", "wait")
    bout.rule(rulings.Admit(rulings.Entrant("f3", "wolves", {})))
    assert crossroads.gap(bout.state.fighters["f3"], bout.fighter("Ada")) == 10
    assert [each.fighter for each in bout.referee.pending(bout.state)] == ["f1"]
    assert len(bout.referee.pending(bout.do("Ada", "forgo").state)) == 3


def test_removing_the_last_to_declare_lets_the_turn_run():
    bout = three_way().do("Ada", "attack", target="Bruno").do("Bruno", "wait").rule(rulings.Remove("f3"))
    assert len(bout.attacks) == 1


def test_a_move_against_someone_who_has_left_is_measured_against_the_nearest_enemy():
    bout = three_way(distance=10).do("Ada", "move", target="Carla").do("Bruno", "wait")
    assert gap(bout.rule(rulings.Remove("f3"))) == 4


@pytest.mark.parametrize(("face", "hit"), [(1, True), (20, False)])
def test_an_overruled_knock_down_floors_only_if_it_now_hits(face, hit):
    bout = duel({"attack": [face]}).rule(HOLD).do("Ada", "attack", knock_down=True).do("Bruno", "wait")
    assert ("prone" in seen(bout.rule(rulings.Publish(hit=hit)))[1]["Bruno"]) == hit


def test_a_missed_trample_overruled_to_a_hit_rolls_the_tramples_die():
    bout = duel({"attack": [1, 1], "damage": [2]}, {"conditions": ["prone"]}).rule(HOLD)
    bout.do("Ada", "attack", trample=True).do("Bruno", "wait").rule(rulings.Publish())
    assert "1d4 [2]" in bout.rule(rulings.Publish(hit=True)).story()


@pytest.mark.parametrize(("difficulty", "verdict"), [(None, "passes"), (16, "fails")])
def test_a_trial_is_a_challenge_against_normal_unless_told_otherwise(difficulty, verdict):
    bout = duel()
    bout.played.dice.script["f1", "test"] = [10]
    assert f"Ada {verdict}" in bout.rule(rulings.Trial("f1", "ranged", difficulty)).story()
