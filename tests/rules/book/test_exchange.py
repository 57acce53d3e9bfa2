"""The test, the defences and the damage."""

import pytest

from rules.core import rulings
from rules.core.state import Modifier
from tests.rules.book.books import Duel, pool

UNDER = """
[moves.attack]
roll = "1d100"
against = "strength * 10"
wins = "low"
damage = "1 + margin"
[defences.parry]
roll = "1d100"
against = "agility * 10"
"""
CRITICALS = """
[moves.attack]
roll = "1d20"
critical = "natural = 20"
fumble = "natural = 1"
damage = 3
critical_damage = 9
effects = [{ when = "miss", if = "fumble", on = "self", damage = 2 }]
[defences.dodge]
roll = "1d20 + target.strength - 5"
critical = "natural = 20"
fumble = "natural = 1"
"""


def exchange(text, attack, defence, move="parry"):
    duel = Duel(text, {"dice": {"attack": attack}}, {"dice": {"defence": defence}})
    return duel.do("Ada", "attack").do("Bruno", move)


@pytest.mark.parametrize(("attack", "parry", "damage"), [(50, 31, 1), (40, 99, 11), (51, 99, 0), (40, 30, 0)])
def test_each_side_may_roll_under_a_score_of_their_own(attack, parry, damage):
    assert exchange(UNDER, [attack], [parry]).damage["Bruno"] == damage


def test_a_bonus_helps_a_roll_under():
    duel = Duel(UNDER, {"dice": {"attack": [55]}}).rule(rulings.Modify(Modifier(1, "f1", "attack", 5, False)))
    assert duel.do("Ada", "attack").do("Bruno", "take").attacks[0]["hit"]


@pytest.mark.parametrize(
    ("attack", "dodge", "damage"), [(20, 19, (0, 9)), (20, 20, (0, 0)), (1, 1, (2, 0)), (2, 1, (0, 3)), (5, 6, (0, 0))]
)
def test_criticals_and_fumbles(attack, dodge, damage):
    assert tuple(exchange(CRITICALS, [attack], [dodge], "dodge").damage.values()) == damage


def test_a_fumble_that_a_fato_makes_a_hit_is_no_fumble():
    duel = Duel(CRITICALS, {"dice": {"attack": [1]}}).rule(rulings.Chair(present=True, hold=True))
    duel.do("Ada", "attack").do("Bruno", "take").rule(rulings.Publish(hit=True))
    assert duel.damage == {"Ada": 0, "Bruno": 3}


def test_a_tie_may_be_rolled_again_but_not_for_ever():
    text = '[moves.attack]\nroll = "1d6"\ntie = "reroll"\ndamage = 1\n[defences.parry]\nroll = "1d6"'
    assert exchange(text, [3, 5], [3, 4]).attacks[0]["hit"]
    duel = exchange(text, [3] * 11, [3] * 11)
    assert (duel.attacks[0]["hit"], duel.summary["rolled"]["Ada"]) == (False, {"attack": 10})


def test_damage_passes_the_soak_the_defence_the_conditions_and_the_armour_in_turn():
    text = """armour = { max = 2, protects = "health" }
[moves.attack]
damage = "20 + strength"
soak = "1d6 + agility"
[defences.block]
damage = "damage / 2"
[everyone]
modifies = { damage_taken = "-damage / 4", damage_dealt = 1 }
"""
    duel = Duel(text, {}, {"agility": 2, "dice": {"soak": [4]}}).do("Ada", "attack").do("Bruno", "block")
    assert duel.attacks[0]["damage"] == (26 - 6) // 2 - 2
    assert (pool(duel, "Bruno", "armour"), duel.damage["Bruno"]) == (0, 6)


def test_a_move_may_pierce_the_pool_that_protects():
    duel = Duel('armour = { max = 9, protects = "health" }\n[moves.attack]\ndamage = 4\npierces = true').do(
        "Ada", "attack"
    )
    assert (pool(duel, "Bruno", "armour"), duel.damage["Bruno"]) == (9, 4)


@pytest.mark.parametrize(("guard", "hit"), [("high", False), ("low", True)])
def test_a_defence_may_stop_a_blow_by_its_options_with_no_dice(guard, hit):
    text = """[options]
line = ["high", "low"]
[moves.attack]
options = ["line"]
damage = 1
[defences.parry]
options = ["line"]
stops_if = "line = attacker.line"
"""
    assert Duel(text).do("Ada", "attack", line="high").do("Bruno", "parry", line=guard).attacks[0]["hit"] is hit


def test_an_area_move_rolls_once_for_all_and_everyone_defends_at_once():
    text = """[moves.blast]
target = "others"
values = { fire = "2d6" }
roll = "1d20"
roll_first = true
damage = "fire"
effects = [{ when = "miss", damage = "fire / 2" }]
[defences.dodge]
roll = "1d20"
"""
    carla = {"name": "Carla", "side": "a", "dice": {"defence": [11]}}
    duel = Duel(text, {"dice": {"attack": [10], "effect": [4, 5]}}, {"dice": {"defence": [10]}}, carla).do(
        "Ada", "blast"
    )
    assert set(duel.waiting) == {"Bruno", "Carla"}
    assert "Ada makes 10" in duel.story()
    assert duel.do("Carla", "dodge").do("Bruno", "dodge").damage == {"Ada": 0, "Bruno": 9, "Carla": 4}
    assert duel.summary["rolled"]["Ada"] == {"effect": 2, "attack": 1}


def test_each_of_several_blows_is_met_by_itself_and_none_falls_on_the_defeated():
    text = """[moves.attack]
blows = "agility"
damage = "10 * blow"
[defences.block]
uses_per_round = 1
damage = "damage + 1"
"""
    duel = Duel(text).do("Ada", "attack").do("Bruno", "block")
    assert [each["damage"] for each in duel.attacks] == [11, 20]
    assert duel.summary["winner"] == "a"


def test_a_defence_may_strike_back_but_not_for_ever():
    text = """[moves.attack]
roll = 1
damage = 1
[defences.parry]
roll = 2
effects = [{ move = "attack" }]
"""
    duel = Duel(text).do("Ada", "attack")
    while "parry" in next(iter(duel.waiting.values())):
        duel.do(next(iter(duel.waiting)), "parry")
    assert [each["by"] for each in duel.attacks[:3]] == ["Ada", "Bruno", "Ada"]
    assert len(duel.attacks) == 21
    assert "at most 20 moves in a turn" in duel.story()


def test_doubles_are_told_by_the_highest_and_the_lowest_die():
    text = '[moves.attack]\nroll = "2d6"\nagainst = 20\ncritical = "high_die = low_die"\ndamage = "natural"'
    assert Duel(text, {"dice": {"attack": [3, 3]}}).do("Ada", "attack").damage["Bruno"] == 6


def test_the_files_own_sentences_are_told_and_are_never_a_template():
    text = """[moves.attack]
says = "{attaccante} lunges at { target }: $who, 100%s."
hit_says = { en = "It bites.", it = "Morde: {danno}." }
damage = 4
"""
    duel = Duel(text).do("Ada", "attack")
    assert "Ada lunges at Bruno: $who, 100%s.\nIt bites. It cannot miss." in duel.story()
    assert "Bruno loses 4 health (Attack)." in duel.story()
    assert "Morde: 4." in duel.story("it")


def test_ones_may_cancel_successes_and_top_faces_add_to_them():
    text = '[moves.attack]\nroll = "5d10>=7"\nhits_if = "total > ones"\ndamage = "total - ones + 10 * tops"'
    assert Duel(text, {"dice": {"attack": [10, 8, 7, 1, 3]}}).do("Ada", "attack").damage["Bruno"] == 12


def test_each_one_cancels_a_success_on_both_sides_of_a_test():
    text = """[moves.attack]
roll = "(strength)d10>=6 - ones"
damage = "margin"
[defences.dodge]
roll = "max(0, (agility)d10>=6 - ones)"
"""
    duel = Duel(text, {"dice": {"attack": [9, 8, 7, 6, 1]}}, {"dice": {"defence": [10, 1, 1]}})
    assert duel.do("Ada", "attack").do("Bruno", "dodge").damage["Bruno"] == (4 - 1) - 0


def test_a_share_of_something_and_a_price_of_nothing_are_sound():
    text = """[scores.level]
price = 0
[moves.attack]
damage = "(100% + 50%) * 20% * target.health.max"
"""
    assert Duel(text).do("Ada", "attack").damage["Bruno"] == 9
