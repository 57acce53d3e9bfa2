import pytest

from tests.rules.sfida.duels import duel, one_attack


def rem(house=None, **options):
    """REM for a bow of good quality, with whatever is not given at a row worth 0."""
    options = {"distance": 40, "aiming": "slow"} | options
    return 15 - one_attack({"weapon": "bow"}, house=house, **options)["against"]


@pytest.mark.parametrize(
    ("nearest", "furthest", "rdam"),
    [
        (0, 1, 15),
        (1.01, 10, 8),
        (10.01, 20, 5),
        (20.01, 30, 2),
        (30.01, 40, 0),
        (40.01, 50, -2),
        (50.01, 60, -4),
        (60.01, 70, -5),
        (70.01, 80, -6),
    ],
)
def test_each_distance_band_ends_at_its_fraction_of_the_range(nearest, furthest, rdam):
    assert rem(distance=nearest) == rem(distance=furthest) == rdam


def test_the_bands_follow_the_weapons_own_range():
    house = {"weapons": {"bow": {"range": 30}}}
    assert (rem(house, distance=3.75), rem(house, distance=4), rem(house, distance=30)) == (8, 5, -6)


def test_point_blank_wins_over_a_band_that_ends_within_it():
    assert rem({"weapons": {"bow": {"range": 4}}}, distance=1) == 15


@pytest.mark.parametrize(
    ("least", "most", "rlwm"), [(0, 20, 0), (20.5, 40, -1), (41, 80, -2), (81, 120, -4), (121, 400, -8)]
)
def test_a_wind_on_a_boundary_takes_the_milder_row(least, most, rlwm):
    assert rem(wind=least) == rem(wind=most) == rlwm


@pytest.mark.parametrize(("wind", "rlwm"), [(0, -1), (40, -1), (41, -2)])
def test_rain_rules_out_only_the_light_breeze(wind, rlwm):
    assert rem(wind=wind, rain=True) == rlwm


@pytest.mark.parametrize(
    ("row", "rlvm"),
    {"crystal": 1, "normal": 0, "mediocre": -1, "bad": -3, "terrible": -4, "limited": -5, "dark": -6}.items(),
)
def test_each_row_of_visibility(row, rlvm):
    assert rem(visibility=row) == rlvm


@pytest.mark.parametrize(
    ("row", "ramm"),
    {"still": 3, "very_slow": 2, "slow": 0, "medium": -4, "sustained": -8, "fast": -11, "rapid": -14}.items(),
)
def test_each_row_of_aiming_movement(row, ramm):
    assert rem(aiming=row) == ramm


def test_the_working_gives_the_difficulty_term_by_term_with_each_source():
    ada, bruno = {"weapon": "bow", "quality": 10}, {"ranged_defence": 1}
    bout = duel(ada, bruno, distance=45, wind=60, visibility="mediocre")
    assert (
        "Ada, difficulty: 15 normal ‹house› − 3 quality ‹book› + 2 long range ‹book› + 2 foul weather ‹book›"
        " + 1 mediocre visibility ‹book› − 3 still aim ‹book› + 1 defence ‹sheet› = 15"
    ) in bout.do("Ada", "attack").do("Bruno", "wait").story()
