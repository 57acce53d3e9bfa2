import pytest

from rules.bannoch_tempi import RULES
from rules.core import rulings
from rules.core.state import Modifier
from tests.rules.bannoch_tempi.bouts import distance, duel, exchange, holding, speeds


def test_outcomes_wait_for_a_fato_by_default_and_stand_without_one():
    assert RULES.holds_by_default
    assert exchange(holding(duel()), "take").damage["Bruno"] == 0
    assert exchange(duel(), "take").damage["Bruno"] == 8


def test_a_miss_overruled_to_a_hit_is_clean():
    bout = exchange(holding(duel()), "parry").rule(rulings.Publish(hit=True))
    assert (bout.damage["Bruno"], bout.fighter("Ada").conditions) == (8, {})


@pytest.mark.parametrize(
    ("who", "scope", "defence", "expected"),
    [
        ("Ada", "attack", "parry", (7, 5)),
        ("Bruno", "defence", "parry", (5, 7)),
        ("Bruno", "defence", "dodge", (5, 6)),
        ("Bruno", "defence", "parry_counter", (5, 5)),
        ("Bruno", "attack", "counter", (5, 6)),
    ],
)
def test_a_modifier_given_after_the_attack_is_declared_changes_the_speed_once(who, scope, defence, expected):
    bout = duel().do("Ada", "attack")
    bout.rule(rulings.Modify(Modifier(1, bout.ids[who], scope, 2, lasting=False))).do("Bruno", defence)
    assert (speeds(bout), bout.state.modifiers) == (expected, [])


def test_the_fato_sets_the_distance_for_everyone_or_moves_one_fighter():
    bout = duel().rule(rulings.Circumstance("distance", 20))
    assert (distance(bout), "attack" in bout.waiting["Ada"]) == (20, False)
    stayed = bout.fighter("Ada").position
    bout.rule(rulings.Circumstance("distance", 1, bout.ids["Bruno"]))
    assert (distance(bout), bout.fighter("Ada").position) == (1, stayed)


def test_a_race_is_measured_from_where_the_fato_puts_the_fighters():
    bout = duel().do("Ada", "reposition", steps=-2).rule(rulings.Circumstance("distance", 7, "f1"))
    assert "attack" not in bout.waiting["Bruno"]


@pytest.mark.parametrize(("side", "from_ada"), [("Ada", 0), ("Bruno", 2), ("Carla", 4)])
def test_a_newcomer_stands_by_an_ally_or_beyond_everyone_and_acts_last(side, from_ada):
    bout = duel()
    bout.played.names["f3"], bout.ids["Carla"] = "Carla", "f3"
    bout.rule(rulings.Admit(rulings.Entrant("f3", side, {}))).do("Ada", "wait").do("Bruno", "wait")
    assert (list(bout.waiting), distance(bout, "Ada", "Carla")) == (["Carla"], from_ada)


@pytest.mark.parametrize(("difficulty", "result"), [(3, "passes"), (4, "fails"), (None, "fails")])
def test_a_test_compares_the_characteristic_with_gear_to_the_difficulty(difficulty, result):
    assert f"Ada {result}" in duel({"armour": "mail"}).rule(rulings.Trial("f1", "dexterity", difficulty)).story()
