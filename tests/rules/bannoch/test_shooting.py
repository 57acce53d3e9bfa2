import pytest

from tests.rules.bannoch.table import JOUSTER, RIDER, column, condition, duel, fighter, rolled

ARCHER = {"weapon": "bow", "aim": 9}


def aimed(ada=None, distance=20):
    return duel(ARCHER | (ada or {}), distance=distance).do("Ada", "aim")


def needs(bout, **fields):
    """The highest face that hits, as the working shows it."""
    strike = next(each.strike for each in bout.do("Ada", "shoot", **fields).played.events if each.strike)
    return next(each.roll.needs for each in strike.working if each.roll.label == "shot")


@pytest.mark.parametrize(("face", "hit"), [(6, True), (7, False)])
def test_a_shot_is_unopposed_and_hits_at_or_under_aim(face, hit):
    bout = aimed({"aim": 6, "shot": [face]}).do("Bruno", "pass").do("Ada", "shoot")
    assert (column(bout, "hit"), bout.summary["rolled"]) == ([hit], {"Ada": {"shot": 1}, "Bruno": {}})


def test_a_one_always_hits_and_a_ten_always_misses():
    assert column(duel(ARCHER | {"aim": 1, "shot": [1]}).do("Ada", "shoot"), "hit") == [True]
    assert column(aimed({"aim": 10, "shot": [10]}).do("Bruno", "pass").do("Ada", "shoot"), "hit") == [False]


@pytest.mark.parametrize(("distance", "penalty"), [(40, 0), (41, 2), (50, 2), (60, 4), (0, 4)])
def test_each_ten_metres_beyond_range_cost_two_and_a_melee_costs_four(distance, penalty):
    assert needs(aimed(distance=distance).do("Bruno", "pass")) == 9 - penalty


def test_no_aiming_turn_costs_six():
    assert needs(duel(ARCHER, distance=20)) == 3


def test_aim_is_lost_to_any_other_move_and_holds_for_one_target():
    assert needs(aimed().do("Bruno", "pass").do("Ada", "pass").do("Bruno", "pass")) == 3
    bout = duel(ARCHER, {}, fighter("Carla", side="Bruno"), distance=20).do("Ada", "aim", target="Carla")
    assert needs(bout.do("Bruno", "pass").do("Carla", "pass"), target="Bruno") == 3


def test_movement_costs_four():
    assert needs(aimed().do("Bruno", "move")) == 5


def test_the_saddle_costs_three():
    assert needs(aimed(RIDER).do("Bruno", "pass")) == 6


@pytest.mark.parametrize(("face", "hit"), [(4, True), (5, False)])
def test_a_riders_shot_takes_the_dexterity_test_and_loses_its_success_with_it(face, hit):
    bout = duel(ARCHER | RIDER | {"test": [face]}, distance=20).do("Ada", "shoot")
    assert (column(bout, "hit"), rolled(bout, "Ada", "test")) == ([hit], 1)


def test_a_master_of_the_joust_shoots_with_no_test():
    assert rolled(duel(ARCHER | JOUSTER, distance=20).do("Ada", "shoot"), "Ada", "test") == 0


@pytest.mark.parametrize(("target", "damage"), [({}, 5 + 2 + 2), (RIDER, 5 + 2)])
def test_a_riders_shot_does_two_more_damage_to_someone_on_foot(target, damage):
    assert duel(ARCHER | RIDER, target, distance=20).do("Ada", "shoot").damage["Bruno"] == damage


def test_cover_is_the_fatos_call():
    assert needs(condition(aimed().do("Bruno", "pass"), "Bruno", "cover", 2)) == 7


@pytest.mark.parametrize(
    ("sheet", "fields", "damage"),
    [
        ({"weapon": "bow"}, {}, 5 + 2),
        ({"off_hand": "pistol"}, {}, 9),
        ({"off_hand": "pistol"}, {"off_hand": True}, 9),
        ({"weapon": "javelin", "off_hand": "pistol"}, {"off_hand_only": True}, 9),
        ({"weapon": "javelin", "off_hand": "pistol"}, {"off_hand": True}, 4 + 2 + 9),
        ({"weapon": "throwing_knife", "drawn": False}, {}, 2 + 2),
    ],
)
def test_either_hand_shoots_and_strength_counts_unless_powder_does_the_work(sheet, fields, damage):
    assert duel(sheet).do("Ada", "shoot", **fields).damage["Bruno"] == damage


def test_shooting_needs_a_ranged_weapon_in_hand():
    assert "ranged or thrown" in duel().refusal("Ada", "shoot")
    assert "draw it first" in duel(ARCHER | {"drawn": False}).refusal("Ada", "aim")
