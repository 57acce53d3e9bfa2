import pytest

from tests.rules.bannoch_tempi.bouts import duel, exchange, speeds


def after_blows(count, ada, blow="cut"):
    bout = duel(ada, {"dexterity": 10}, house={"dodge_effort": 0})
    for _ in range(count):
        exchange(bout, "dodge", blow=blow).do("Bruno", "wait")
    return bout


@pytest.mark.parametrize(
    ("ada", "blow", "fresh"),
    [
        ({"endurance": 1}, "cut", 5),
        ({"endurance": 8}, "cut", 12),
        ({"endurance": 8}, "overhead", 6),
        ({"endurance": 8, "armour": "plate"}, "cut", 10),
        ({"endurance": 8, "weapon": "greatsword"}, "cut", 11),
    ],
)
def test_more_endurance_and_lighter_gear_last_longer_without_a_penalty(ada, blow, fresh):
    *before, tired = (each["attack"] for each in after_blows(fresh + 1, ada, blow).attacks)
    assert before == [tired + 1] * fresh


@pytest.mark.parametrize(
    ("move", "effort"), [("parry", 0), ("take", 0), ("dodge", 4), ("counter", 1), ("parry_counter", 1)]
)
def test_dodges_and_counterattacks_take_effort(move, effort):
    assert exchange(duel(), move).fighter("Bruno").effort == effort


def test_staying_on_guard_wins_back_breath():
    bout = after_blows(8, {})
    assert bout.fighter("Ada").conditions == {"fatigue": 1}
    assert bout.do("Ada", "wait").fighter("Ada").conditions == {}


def test_a_fighter_may_start_tired_which_slows_and_does_not_weaken():
    bout = exchange(duel({"conditions": {"fatigue": 2}}), "take")
    assert (speeds(bout)[0], bout.damage["Bruno"], bout.fighter("Ada").conditions) == (3, 8, {"fatigue": 2})
