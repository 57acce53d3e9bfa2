import pytest

from tests.rules.helpers import Bout


def duel(die=1, distance=1, **sheet):
    ada = {"name": "Ada", "dice": {"initiative": [20], "test": [die]}, **sheet}
    return Bout("sfida", ada, {"name": "Bruno", "dice": {"initiative": [1]}}, options={"distance": distance})


@pytest.mark.parametrize(("distance", "die", "escapes"), [(6, 11, True), (6, 10, False), (7, 5, True), (7, 4, False)])
def test_flight_is_a_challenge_of_speed_against_a_pursuer_within_one_move(distance, die, escapes):
    assert duel(die, distance).do("Ada", "flee").do("Bruno", "wait").summary["finished"] == escapes


def test_flight_is_a_secret_until_its_slot():
    bout = duel(20).do("Ada", "flee")
    assert (bout.state.attempts, bout.summary["rolled"]["Ada"], bout.state.sealed) == ([], {}, ["f1"])


def test_nobody_flees_from_the_ground():
    assert "on the ground" in duel(conditions=["prone"]).refusal("Ada", "flee")
