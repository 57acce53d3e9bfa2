import pytest

from tests.rules.sfida.duels import duel, gap, seen, three_way


def test_fighters_start_one_metre_apart():
    assert seen(duel())[0] == ["Turn 1", "1 m apart"]


@pytest.mark.parametrize(("metres", "left"), [(6, 4), (2.5, 7.5), (0, 10), (-6, 16)])
@pytest.mark.parametrize(("mover", "other"), [("Ada", "Bruno"), ("Bruno", "Ada")])
def test_positive_metres_close_and_negative_ones_open(mover, other, metres, left):
    assert gap(duel(distance=10).do(mover, "move", metres=metres).do(other, "wait")) == left


def test_a_move_by_its_name_alone_is_a_full_advance():
    assert gap(duel(distance=10).do("Ada", "move").do("Bruno", "wait")) == 4


def test_an_advance_stops_at_the_enemy_and_either_can_back_off_again():
    bout = duel(distance=2).do("Ada", "move").do("Bruno", "wait")
    assert gap(bout) == 0
    assert gap(bout.do("Ada", "move", metres=-3).do("Bruno", "move", metres=-4)) == 7


@pytest.mark.parametrize(("move", "metres"), [("move", 6.5), ("move", -7), ("attack", 7)])
def test_nobody_moves_further_than_their_speed(move, metres):
    assert "speed" in duel(distance=9).refusal("Ada", move, metres=metres)


def test_heavy_armour_costs_speed():
    bout = duel({"armour": "scale"}, house={"armour": {"scale": {"speed": -2}}}, distance=10)
    assert gap(bout.do("Ada", "move").do("Bruno", "wait")) == 6


def test_a_fighter_with_no_speed_cannot_move():
    assert "no speed" in duel({"speed": 0}).refusal("Ada", "move")


def test_an_attacks_step_comes_before_the_blow():
    bout = duel({"weapon": "bow"}, distance=38).do("Ada", "attack", metres=-4).do("Bruno", "wait")
    assert bout.attacks[0]["against"] == 15 + 2 - 2


def test_an_attacker_may_back_off_only_as_far_as_the_weapon_reaches():
    assert "out of reach" in duel().refusal("Ada", "attack", metres=-1.5)
    bout = duel().do("Ada", "attack", metres=-1).do("Bruno", "wait")
    assert (len(bout.attacks), gap(bout)) == (1, 2)


def test_fractions_of_a_metre_add_up_exactly():
    bout = duel(distance=2.3).do("Ada", "attack", metres=0.3).do("Bruno", "wait")
    assert (len(bout.attacks), gap(bout)) == (1, 2)


def test_every_side_starts_equally_far_from_every_other():
    bout = three_way(distance=20)
    assert gap(bout) == gap(bout, "Ada", "Carla") == gap(bout, "Bruno", "Carla") == 20


def test_a_move_is_measured_against_the_enemy_named():
    bout = three_way(distance=8).do("Ada", "move", target="Carla").do("Bruno", "wait").do("Carla", "wait")
    assert (gap(bout, "Ada", "Carla"), gap(bout, "Ada", "Bruno")) == (2, 6)


def test_backing_off_from_a_further_target_is_checked_against_that_target():
    bout = three_way(distance=4).do("Ada", "move", target="Carla").do("Bruno", "wait").do("Carla", "wait")
    assert "out of reach" in bout.refusal("Ada", "attack", target="Bruno", metres=-1)
