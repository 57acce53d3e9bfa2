import pytest

from rules.core import rulings
from tests.rules.runeforged.setups import duel, fighter, marks, modify, notes, result


def held(ada=None, bruno=None, *others, reaction="take", **fields):
    bout = duel(ada, bruno, *others).rule(rulings.Chair(present=True, hold=True))
    return bout.do("Ada", "attack", **fields).do("Bruno", reaction)


def test_a_won_parry_overruled_to_a_hit_does_damage_and_does_not_end_the_turn():
    bout = held({"attack": [5], "damage": [3]}, {"defence": [19]}, reaction="parry")
    bout.rule(rulings.Publish(hit=True))
    assert (bout.damage["Bruno"], list(bout.waiting)) == (4, ["Ada"])


def test_a_hit_overruled_to_a_miss_has_no_effect():
    bout = held({"attack": [19]}, {"save": [1]}, aim="head").rule(rulings.Publish(hit=False))
    assert (bout.damage["Bruno"], bout.fighter("Bruno").conditions) == (0, {})


def test_a_held_blow_does_nothing_to_a_fighter_who_has_left():
    bout = held({"attack": [19]}, None, fighter("Carla", 1), target="Bruno")
    bout.rule(rulings.Remove(bout.ids["Bruno"])).rule(rulings.Publish())
    assert (bout.damage["Bruno"], list(bout.waiting)) == (0, ["Ada"])


def test_an_attack_is_dropped_when_the_attacker_leaves_before_the_roll():
    bout = duel(None, None, fighter("Carla", 10)).do("Ada", "attack", target="Bruno")
    bout.rule(rulings.Remove(bout.ids["Ada"]))
    assert (bout.attacks, list(bout.waiting)) == ([], ["Carla"])


@pytest.mark.parametrize(
    ("name", "scope", "reaction", "expected"),
    [
        ("Ada", "attack", "take", (15, 12, True, 4)),
        ("Ada", "damage", "take", (13, 12, True, 6)),
        ("Bruno", "defence", "take", (13, 14, False, 0)),
        ("Bruno", "defence", "parry", (13, 14, False, 0)),
    ],
)
def test_modifiers_go_on_the_attack_the_damage_and_the_armour_class_or_parry(name, scope, reaction, expected):
    bout = modify(duel({"attack": [12], "damage": [3]}, {"defence": [11]}), name, scope, 2)
    assert result(bout.do("Ada", "attack").do("Bruno", reaction)) == expected
    assert bout.state.modifiers == []


@pytest.mark.parametrize(("die", "order"), [(20, "Ada Bruno Carla Ada"), (10, "Ada Carla Bruno Ada")])
def test_a_latecomer_acts_when_their_place_by_initiative_next_comes(die, order):
    bout = duel()
    bout.played.names["f3"], bout.ids["Carla"] = "Carla", "f3"
    bout.played.dice.script["f3", "initiative"] = [die]
    bout.rule(rulings.Admit(rulings.Entrant("f3", "Carla", {"dexterity": 2})))
    for name in order.split():
        assert list(bout.waiting) == [name]
        bout.do(name, "end_turn")


def test_the_fato_sets_the_distance_for_everyone_or_for_one_fighter():
    bout = duel().do("Ada", "run", metres=-5).rule(rulings.Circumstance("distance", 12))
    assert notes(bout)[1] == "12 m apart"
    assert notes(bout.rule(rulings.Circumstance("distance", 2, bout.ids["Bruno"])))[1] == "2 m apart"


def test_moving_one_fighter_leaves_the_others_where_they_are():
    bout = duel(None, None, fighter("Carla", 1, side="Bruno"))
    bout.rule(rulings.Circumstance("distance", 9, bout.ids["Carla"]))
    assert [marks(bout, each)[-1] for each in ("Bruno", "Carla")] == ["enemy 1 m", "enemy 9 m"]


@pytest.mark.parametrize(("difficulty", "word"), [(None, "passes"), (13, "fails")])
def test_a_test_is_a_d20_plus_the_attribute(difficulty, word):
    bout = duel({"strength": 3, "test": [9]})
    assert f"Ada {word} the test" in bout.rule(rulings.Trial(bout.ids["Ada"], "strength", difficulty)).story()
