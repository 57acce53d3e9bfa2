from random import Random

import pytest

from rules.core.house import default_values
from rules.core.scenario import ScriptedDice
from rules.core.wording import Words
from rules.myst import RULES
from tests.rules.helpers import told
from tests.rules.myst.table import NAMES, faces


def contest(*runners, feeding=False):
    """Each runner is their scores and their dice's sums, one a round."""
    dice = ScriptedDice(Random(0).random)
    dice.script = {(name, "action"): faces(*sums) for name, (_, sums) in zip(NAMES, runners, strict=False)}
    scores = {name: scores for name, (scores, _) in zip(NAMES, runners, strict=False)}
    events = RULES.contest(default_values(RULES), scores, len(runners[0][1]), feeding, dice)
    stories = [told(Words(each, (RULES.folder,), {name: name for name in NAMES}), events) for each in ("it", "en")]
    return "\n".join(stories[1])


def test_the_highest_total_with_its_modifiers_wins_by_the_margin():
    assert "Bruno wins with 52, by a margin of 7" in contest(((10, 30, -5), [10]), ((12, 20), [20]))


@pytest.mark.parametrize(("sums", "said"), [([11], "close to the last"), ([26], "no contest")])
def test_the_margin_tells_how_it_went(sums, said):
    assert said in contest(((10, 20), sums), ((10, 20), [6]))


def test_level_totals_are_a_tie():
    assert "Ada and Bruno finish level on 40" in contest(((10, 20), [10]), ((15, 15), [10]))


def test_a_race_gives_the_order_of_arrival():
    assert "Carla, Ada and Bruno" in contest(((10, 20), [10]), ((10, 20), [5]), ((10, 20), [20]))


def test_rounds_may_be_summed():
    story = contest(((10, 20), [26, 10, 10]), ((10, 20), [6, 15, 15]))
    assert "Ada wins with 136, by a margin of 10" in story


def test_or_each_round_may_give_half_its_lead_to_the_next():
    story = contest(((10, 20), [26, 10, 10]), ((10, 20), [6, 14, 20]), feeding=True)
    assert "After round 2, Ada leads by 6" in story
    assert "Bruno wins with 50, by a margin of 7" in story
