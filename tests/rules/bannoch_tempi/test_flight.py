import pytest

from tests.rules.helpers import Bout


@pytest.mark.parametrize(
    ("sheet", "distance", "escapes"),
    [
        ({}, 3, False),
        ({}, 4, True),
        ({"dexterity": 5}, 2, False),
        ({"dexterity": 6}, 2, True),
        ({"dexterity": 6, "conditions": ["fatigue"]}, 2, False),
    ],
)
def test_the_runner_must_beat_a_pursuer_who_has_an_edge_and_loses_by_each_step(sheet, distance, escapes):
    bout = Bout("bannoch-tempi", {"name": "Ada", **sheet}, {"name": "Bruno"}, options={"distance": distance})
    assert bout.do("Ada", "flee").summary["finished"] == escapes
    assert bout.summary["rolled"] == {"Ada": {}, "Bruno": {}}


def test_the_fastest_enemy_gives_chase():
    fighters = {"name": "Ada", "dexterity": 6}, {"name": "Bruno"}, {"name": "Carla", "side": "Bruno", "dexterity": 7}
    assert Bout("bannoch-tempi", *fighters).do("Ada", "flee").fighter("Ada").out is None
