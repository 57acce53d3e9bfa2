import pytest

from tests.rules.runeforged.setups import duel, fighter, marks, notes


def apart(bout):
    return notes(bout)[1].removesuffix(" m apart")


@pytest.mark.parametrize(("weapon", "reach"), [("sword", 1.5), ("bow", 30)])
def test_a_weapon_reaches_exactly_its_range(weapon, reach):
    assert "attack" in duel({"weapon": weapon}, distance=reach).waiting["Ada"]
    beyond = duel({"weapon": weapon}, distance=reach + 0.5)
    assert "attack" not in beyond.waiting["Ada"]
    assert "out of reach" in beyond.refusal("Ada", "attack")


@pytest.mark.parametrize(("metres", "gap"), [(6, "4"), (-6, "16"), (2.5, "7.5"), (0, "10")])
def test_running_costs_an_action_and_negative_is_away(metres, gap):
    bout = duel(distance=10).do("Ada", "run", metres=metres)
    assert (apart(bout), marks(bout, "Ada")) == (gap, ["2 actions"])


def test_one_action_allows_no_more_than_ones_movement():
    assert "movement: 6 m" in duel(distance=20).refusal("Ada", "run", metres=7)
    assert apart(duel({"movement": 9}, distance=20).do("Ada", "run", metres=9)) == "11"


def test_every_action_allows_the_whole_movement_again():
    bout = duel(distance=20).do("Ada", "approach").do("Ada", "run", metres=6).do("Ada", "approach")
    assert (apart(bout), list(bout.waiting)) == ("2", ["Bruno"])


def test_closing_and_attacking_is_one_action():
    bout = duel(distance=7.5).do("Ada", "charge")
    assert (apart(bout), marks(bout, "Ada"), list(bout.waiting)) == ("1.5", ["2 actions"], ["Bruno"])
    assert "Run closer first" in duel(distance=8).refusal("Ada", "charge")


def test_an_attack_from_out_of_reach_needs_enough_metres():
    bout = duel(distance=5)
    assert "out of reach" in bout.refusal("Ada", "attack", metres=3)
    bout.do("Ada", "attack", metres=4)
    assert (apart(bout), marks(bout, "Ada"), list(bout.waiting)) == ("1", ["2 actions"], ["Bruno"])


def test_an_attack_moves_first_and_must_leave_the_target_in_reach():
    assert apart(duel({"weapon": "bow"}).do("Ada", "attack", metres=-6)) == "7"
    assert "Fall back fewer metres" in duel().refusal("Ada", "attack", metres=-1)


def test_nobody_runs_through_an_enemy_and_they_can_part_again():
    bout = duel().do("Ada", "run", metres=6)
    assert apart(bout) == "0"
    assert apart(bout.do("Ada", "run", metres=-4)) == "4"
    assert apart(bout.do("Ada", "end_turn").do("Bruno", "run", metres=-2)) == "6"


def test_the_ground_has_an_edge():
    bout = duel(house={"room": 4}).do("Ada", "run", metres=-6).do("Ada", "run", metres=-6)
    assert apart(bout) == "5"
    assert "no room left" in bout.story()


def test_three_sides_start_equally_far_apart():
    bout = duel(None, None, fighter("Carla", 1), distance=10)
    assert {marks(bout, each)[-1] for each in bout.ids} == {"enemy 10 m"}
    bout.do("Ada", "run", metres=6, target="Carla")
    assert [marks(bout, each)[-1] for each in ("Bruno", "Carla")] == ["enemy 6 m", "enemy 4 m"]


def test_standing_up_costs_an_action_and_allows_movement():
    bout = duel({"conditions": ["prone"]}).do("Ada", "stand", metres=-3)
    assert (apart(bout), marks(bout, "Ada")) == ("4", ["2 actions"])
    assert "not prone" in bout.refusal("Ada", "stand")


def test_changing_weapon_costs_an_action_and_allows_movement():
    bout = duel({"spare": "bow"}).do("Ada", "equip", metres=-6)
    assert (apart(bout), marks(bout, "Ada")) == ("7", ["2 actions"])
    assert "attack" in bout.waiting["Ada"]


@pytest.mark.parametrize(("sheet", "gap"), [({}, "14"), ({"movement": 9}, "11"), ({"armour": "plate"}, "16")])
def test_a_run_with_no_metres_covers_ones_whole_movement(sheet, gap):
    assert apart(duel(sheet, distance=20).do("Ada", "run")) == gap


def test_a_run_with_no_metres_goes_away_from_an_enemy_who_is_face_to_face():
    assert apart(duel(distance=0).do("Ada", "run")) == "6"


def test_standing_up_and_changing_weapon_move_nobody_unless_asked():
    assert (
        apart(duel({"conditions": ["prone"], "spare": "bow"}, distance=9).do("Ada", "stand").do("Ada", "equip")) == "9"
    )


def test_a_run_with_no_metres_goes_towards_the_enemy_named_even_when_face_to_face_with_another():
    bout = duel({}, {}, fighter("Carla", 1), distance=6).do("Ada", "run", target="Bruno")
    bout.do("Ada", "run", target="Carla")
    assert bout.fighter("Ada").spot == bout.fighter("Carla").spot


def test_a_run_of_no_metres_at_all_can_still_be_asked_for():
    assert apart(duel(distance=9).do("Ada", "run", metres=0)) == "9"
