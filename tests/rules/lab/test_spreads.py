"""The odds of open-ended dice, against every way that the evaluator can roll them."""

from collections import Counter
from itertools import product
from types import SimpleNamespace

import pytest

from rules.core import odds
from rules.core.rolls import Roll, evaluate


@pytest.mark.parametrize(("count", "sides", "explode"), [(1, 4, 1), (3, 4, 2), (2, 3, 5), (3, 2, 4)])
@pytest.mark.parametrize("success", [0, 2])
def test_the_cap_on_further_dice_holds_for_the_whole_roll(count, sides, explode, success):
    roll, totals = Roll("", "", "", count, sides, explode=explode, success=success), Counter()
    for faces in map(list, product(range(1, sides + 1), repeat=count + explode)):
        totals[evaluate(roll, SimpleNamespace(roll=lambda *_, faces=faces: faces.pop())).total] += 1
    assert dict(odds.spread(roll)) == pytest.approx({total: n / totals.total() for total, n in totals.items()})


def test_open_ended_dice_leave_out_less_than_a_part_in_a_million():
    roll = Roll("", "", "", 3, 10, explode=30)
    assert odds.at_least(roll, 0) == pytest.approx(1, abs=1e-6)
    assert odds.mean(roll) == pytest.approx(3 * 5.5 * 10 / 9, abs=1e-4)
