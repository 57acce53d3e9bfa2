import pytest

from tests.rules.sfida.duels import duel, one_attack


def aim(bout):
    """The aiming row of each shot so far."""
    strikes = [event.strike for event in bout.played.events if event.strike]
    keys = [term.key for strike in strikes for term in strike.working[0].roll.terms]
    return [key.removeprefix("aim-") for key in keys if key.startswith("aim-")]


def test_a_target_who_has_not_moved_is_shot_with_still_aim():
    assert one_attack({"weapon": "bow"}, distance=40)["against"] == 15 - 3


@pytest.mark.parametrize(
    ("paces", "rows"),
    [
        ((0.5, 2), ("medium", "medium", "slow", "very_slow")),
        ((2.5, 4), ("sustained", "sustained", "medium", "slow")),
        ((4.5, 6), ("fast", "fast", "sustained", "medium")),
        ((6.5, 9), ("rapid", "fast", "sustained", "medium")),
    ],
)
def test_the_row_follows_the_targets_pace_and_distance(paces, rows):
    for metres in paces:
        for gaps, row in zip(((0, 3), (3.5, 10), (10.5, 30), (30.5, 80)), rows, strict=True):
            for gap in gaps:
                bout = duel({"weapon": "bow"}, {"speed": 9}, first="Bruno", distance=gap + metres)
                assert aim(bout.do("Ada", "attack").do("Bruno", "move", metres=metres)) == [row]


def test_the_option_overrides_the_targets_movement():
    bout = duel({"weapon": "bow"}, first="Bruno", distance=12, aiming="very_slow")
    assert aim(bout.do("Ada", "attack").do("Bruno", "move", metres=6)) == ["very_slow"]


@pytest.mark.parametrize(
    ("first", "rows"), [("Ada", ["still", "medium", "still"]), ("Bruno", ["medium", "still", "still"])]
)
def test_one_run_spoils_one_shot_whoever_goes_first(first, rows):
    bout = duel({"weapon": "bow"}, first=first, distance=60)
    for move in ("move", "wait", "wait"):
        bout.do("Ada", "attack").do("Bruno", move)
    assert aim(bout) == rows


@pytest.mark.parametrize("terms", [{}, {"aiming": "still"}])
@pytest.mark.parametrize(("metres", "ramm"), [(0, 3), (1, 2), (-1, 2)])
def test_a_shooter_who_moves_loses_the_motionless_row(terms, metres, ramm):
    bout = duel({"weapon": "bow"}, distance=35, **terms).do("Ada", "attack", metres=metres).do("Bruno", "wait")
    assert bout.attacks[0]["against"] == 15 - ramm


def test_closing_in_to_range_is_moving_and_costs_only_that_shot():
    bout = duel({"weapon": "bow"}, distance=82).do("Ada", "attack").do("Bruno", "wait").do("Ada", "close_in")
    assert aim(bout.do("Ada", "attack").do("Bruno", "wait")) == ["very_slow", "still"]


def test_a_step_that_goes_nowhere_is_not_moving():
    assert aim(duel({"weapon": "bow"}, distance=0).do("Ada", "attack", metres=2).do("Bruno", "wait")) == ["still"]


@pytest.mark.parametrize(("fixed", "row"), [("very_slow", "slow"), ("fast", "fast")])
def test_a_server_can_make_moving_cost_more_but_it_never_helps(fixed, row):
    bout = duel({"weapon": "bow"}, distance=35, aiming=fixed, house={"moving_aim": "slow"})
    assert aim(bout.do("Ada", "attack", metres=1).do("Bruno", "wait")) == [row]
