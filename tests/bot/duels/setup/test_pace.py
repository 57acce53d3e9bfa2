import pytest

from bot.duels.setup.terms import read_pace
from rules.core.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *((each, 90) for each in ("1h30m", "1h30", "1,5 ore", "1 ora e 30 minuti", "un'ora e mezza", "1 hr, 30 min")),
        *((each, 30) for each in ("mezz'ora", "half an hour", "trenta minuti")),
        *((each, 7 * 24 * 60) for each in ("1 settimana", "una settimana", "a week", "1w")),
        ("15 mins", 15),
        ("10 min.", 10),
        ("one and a half hours", 90),
        ("24 ore a turno", 24 * 60),
        ("10 min a move", 10),
        ("1g 12h", 36 * 60),
        ("Senza limiti", 0),
    ],
)
def test_a_pace_is_read_as_it_is_said(typed, minutes):
    assert read_pace(typed) == 60 * minutes


@pytest.mark.parametrize(
    "typed", ["", "10", "min", "30s", "5 settimane", "-5 min", "1-2 ore", "30m 1h", "2 3 h", "1d 5"]
)
def test_what_is_no_pace_or_out_of_bounds_is_refused(typed):
    with pytest.raises(Refusal, match="bad-pace"):
        read_pace(typed)
