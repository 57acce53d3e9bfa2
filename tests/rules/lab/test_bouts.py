from itertools import combinations
from random import Random

import pytest

from rules.lab import bouts
from rules.lab.bouts import Corner, Tally, interval


@pytest.mark.parametrize(
    ("wins", "duels", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662))]
)
def test_an_interval_is_wilsons(wins, duels, expected):
    assert interval(wins, duels) == pytest.approx(expected, abs=1e-4)


def test_lengths_are_read_by_rank():
    tally = Tally({"a": 6, "b": 4, "draw": 0}, lengths={9: 1, 2: 1, 5: 4, 6: 4})
    assert [tally.length_at(each) for each in (0.1, 0.5, 0.9, 1)] == [2, 5, 6, 9]
    assert tally.mean_length == 5.5


def test_tallies_add_up_to_the_tally_of_all_their_duels(referee):
    corner, whole, halves = Corner("a", referee.preset()), Tally(), [Tally(), Tally()]
    for number in range(20):
        fight = bouts.play(referee, corner, corner, {}, Random(number).random)
        whole.count(fight)
        halves[number % 2].count(fight)
    halves[1].add(halves[0])
    assert halves[1] == whole
    assert (whole.duels, whole.challenger_wins) == (20, whole.wins["a"])


@pytest.mark.parametrize("level", ["random", "easy"])
def test_no_preset_is_shown_to_win_over_sixty_five_in_a_hundred_and_duels_are_of_a_playable_length(referee, level):
    """A small run of what docs/balance.md reports, so a preset fails only if its whole interval is over the bar."""
    corners = {key: Corner(key, referee.preset(key), level) for key in referee.values.presets}
    wins, total, duels = dict.fromkeys(corners, 0), Tally(), 12
    for a, b in combinations(corners, 2):
        tally = Tally()
        for number in range(duels):
            chance = Random(f"{a}{b}{number}").random
            tally.count(bouts.play(referee, corners[a], corners[b], {}, chance, b_challenges=number % 2 == 1))
        wins[a], wins[b] = wins[a] + tally.wins["a"], wins[b] + tally.wins["b"]
        total.add(tally)
    assert interval(max(wins.values()), duels * (len(corners) - 1))[0] <= 0.65
    assert 4 <= total.length_at(0.5) <= 12
