"""The odds are exact, or left out."""

from itertools import product

import pytest

from rules.core import rulings
from rules.core.moves import Answer
from rules.core.state import Modifier
from tests.rules.book.books import Duel


class EveryWay:
    """Dice that fall each way in turn."""

    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, roller, purpose, sides):
        assert sides == 4
        return next(self.faces)


def counted(duel, answers, dice):
    """The share of all falls of so many d4s in which it lands, and the mean damage."""
    blows = []
    for faces in product(range(1, 5), repeat=dice):
        state, source, events = duel.state, EveryWay(faces), []
        for answer in answers:
            state, more = duel.referee.apply(state, answer, source)
            events += more
        blows.append(next(each.blow for each in events if each.blow))
    return sum(each.hit for each in blows) / len(blows), sum(each.damage for each in blows) / len(blows)


@pytest.mark.parametrize(
    ("move", "defence", "dice"),
    [
        ('roll = "1d4 + 1"\ndamage = "1d4 - 1"', 'roll = "2d4kh"', 4),
        ('roll = "2d4"\ntie = "defence"\ndamage = "margin * 3 / 2"', 'roll = "1d4 + attacker.natural / 4"', 3),
        (
            'roll = "1d4"\ncritical = "natural = 4"\ndamage = 2\ncritical_damage = "1d4 * 2"',
            'roll = "1d4 + 2"\nfumble = "natural = 1"',
            3,
        ),
        (
            'roll = "1d4"\nagainst = 3\nwins = "low"\ndamage = 5\nsoak = "1d4"',
            'roll = "1d4"\nagainst = 2\ndamage = "damage + margin"',
            3,
        ),
        ('roll = "2d4>=3"\ndamage = "total"', 'roll = "1d4<=2"', 4),
        ('values = { fire = "1d4" }\nroll = "fire + 1d4"\ndamage = "fire"', 'roll = 5\nstops_if = "1d4 = 1"', 3),
        ('cost = { health = 28 }\nroll = "1d4 + health"\ndamage = "health"', 'roll = "1d4 + 2"', 2),
    ],
)
def test_the_odds_equal_a_count_of_every_way_that_the_dice_can_fall(move, defence, dice):
    duel = Duel(f"[moves.attack]\n{move}\n[defences.parry]\n{defence}")
    duel.rule(rulings.Modify(Modifier(1, "f1", "attack", 1, False)))
    attack, parry = Answer("f1", "attack"), Answer("f2", "parry")
    forecast = duel.referee.forecast(duel.state, attack)
    assert (forecast.chance, forecast.damage) == pytest.approx(counted(duel, [attack, parry], dice))
    forecast = duel.do("Ada", "attack").referee.forecast(duel.state, parry)
    assert (1 - forecast.chance, forecast.damage) == pytest.approx(counted(duel, [parry], dice))


def test_a_tie_that_is_rolled_again_favours_nobody():
    duel = Duel('[moves.attack]\nroll = "1d4"\nagainst = "1d4"\ntie = "reroll"\ndamage = 2')
    assert duel.referee.forecast(duel.state, Answer("f1", "attack")).chance == pytest.approx((1 - 0.25**10) / 2)


def test_remembered_odds_follow_an_automatic_condition_even_one_that_the_cost_brings_on():
    text = """[moves.attack]
cost = { health = 5 }
roll = "1d4"
against = 3
damage = 1
[conditions.weary]
while = "health <= 15"
modifies = { attack_roll = -1 }
"""
    duel, chances = Duel(text), []
    for _ in range(3):
        chances.append(duel.referee.forecast(duel.state, Answer("f1", "attack")).chance)
        duel.do("Ada", "attack").do("Bruno", "pass")
    assert chances == [2 / 4, 2 / 4, 1 / 4]


def test_remembered_odds_follow_a_wound():
    duel = Duel('[moves.attack]\nroll = "1d20"\nagainst = "target.health / 2"\ndamage = 1')
    before = duel.referee.forecast(duel.state, Answer("f1", "attack")).chance
    after = duel.rule(rulings.Damage("f2", 10)).referee.forecast(duel.state, Answer("f1", "attack")).chance
    assert (before, after) == pytest.approx((6 / 20, 11 / 20))


@pytest.mark.parametrize("roll", ["100d1000", "1d100 + 1d100 * 1d100", "5d10!k3", "1d1000 - 1d1000"])
def test_odds_that_would_be_costly_are_left_out(roll):
    duel = Duel(f'[moves.attack]\nroll = "{roll}"\nagainst = 9\ndamage = 1')
    assert duel.referee.forecast(duel.state, Answer("f1", "attack")) is None
