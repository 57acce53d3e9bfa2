import pytest

from tests.rules.helpers import Bout


def duel(die=1, distance=1, **sheet):
    ada = {"name": "Ada", "dice": {"initiative": [20], "test": [die]}, **sheet}
    return Bout("runeforged", ada, {"name": "Bruno", "dice": {"initiative": [1]}}, options={"distance": distance})


@pytest.mark.parametrize(("distance", "die", "escapes"), [(6, 12, True), (6, 11, False), (7, 6, True), (7, 5, False)])
def test_flight_is_a_d20_and_dexterity_and_easier_beyond_one_move(distance, die, escapes):
    assert duel(die, distance).do("Ada", "flee").summary["finished"] == escapes


def test_flight_costs_every_action_and_any_other_deed_one():
    assert duel().do("Ada", "flee").fighter("Ada").actions == 0
    assert duel().do("Ada", "other").fighter("Ada").actions == 2


def test_nobody_flees_with_no_movement():
    assert "movement is 0" in duel(conditions=["prone"]).refusal("Ada", "flee")
