import pytest

from tests.rules.helpers import Bout

RIDER = {"mount": "horse", "skills": ["mounted_combat"]}


@pytest.mark.parametrize(
    ("sheet", "distance", "highest"), [({}, 0, 4), ({"armour": "mail"}, 0, 3), ({}, 5, 7), (RIDER, 0, 6)]
)
def test_flight_is_a_test_of_dexterity_helped_by_distance_and_a_horse(sheet, distance, highest):
    for die, winner in ((highest, "Bruno"), (highest + 1, None)):
        ada = {"name": "Ada", "dice": {"test": [die]}, **sheet}
        bout = Bout("bannoch", ada, {"name": "Bruno"}, options={"distance": distance}).do("Ada", "flee")
        assert (bout.summary["winner"], list(bout.waiting)) == (winner, [] if winner else ["Bruno"])


def test_nobody_flees_from_the_ground():
    bout = Bout("bannoch", {"name": "Ada", "conditions": ["prone"]}, {"name": "Bruno"})
    assert "must stand first" in bout.refusal("Ada", "flee")
