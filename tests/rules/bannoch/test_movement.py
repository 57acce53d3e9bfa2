import pytest

from rules.core import rulings
from tests.rules.bannoch.table import RIDER, duel, fighter


def apart(bout, one="Ada", other="Bruno"):
    return abs(bout.fighter(one).position - bout.fighter(other).position)


def test_a_blow_needs_a_melee():
    bout = duel(distance=1)
    assert bout.waiting == {"Ada": ["move", "pass"]}
    assert "close the distance" in bout.refusal("Ada", "attack")


@pytest.mark.parametrize(("fields", "left"), [({}, 16), ({"metres": 6}, 14), ({"direction": "away"}, 24)])
def test_a_turn_covers_four_metres_or_six_at_a_brisk_pace(fields, left):
    assert apart(duel(distance=20).do("Ada", "move", **fields)) == left


def test_only_a_mount_goes_faster():
    assert "from 1 to 6" in duel(RIDER, distance=20).do("Ada", "pass").refusal("Bruno", "move", metres=7)
    assert apart(duel(RIDER, distance=20).do("Ada", "move", metres=16)) == 4


def test_an_advance_stops_at_the_enemy_and_takes_the_round():
    assert duel(distance=3).do("Ada", "move").waiting == {"Bruno": ["attack", "pass"]}


def test_nobody_leaves_a_melee_unless_the_server_allows_it():
    assert "out of a melee" in duel().refusal("Ada", "move")
    assert apart(duel(house={"break_away": True}).do("Ada", "move")) == 4


def test_the_fato_sets_the_distance_for_everyone_or_for_one():
    bout = duel({}, {}, fighter("Carla", side="Bruno")).rule(rulings.Circumstance("distance", 12))
    assert (apart(bout), apart(bout, "Bruno", "Carla")) == (12, 0)
    bout.rule(rulings.Circumstance("distance", 0, bout.ids["Carla"]))
    assert (apart(bout), apart(bout, "Ada", "Carla")) == (12, 0)
    assert "close the distance" in bout.refusal("Ada", "attack", target="Bruno")
