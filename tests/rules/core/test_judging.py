import pytest

from rules.core import rulings
from rules.core.errors import Refusal
from rules.core.state import Effect
from tests.rules.helpers import Bout, worded


def judging(*others, hold=False, **options):
    """Ada, of dexterity 4, has described something, and the Fato is asked."""
    ada = {"name": "Ada", "dice": {"test": [3]}}
    bout = Bout("bannoch", ada, {"name": "Bruno"}, *others, options=options)
    return bout.rule(rulings.Chair(present=True, hold=hold)).do("Ada", "other")


@pytest.mark.parametrize(("difficulty", "damage"), [(1, {"Ada": 0, "Bruno": 5}), (2, {"Ada": 1, "Bruno": 0})])
def test_the_fatos_difficulty_comes_off_the_score(difficulty, damage):
    effects = Effect("f2", "damage", 5), Effect("f1", "damage", 1, on_failure=True)
    bout = judging().rule(rulings.Judge("test", "dexterity", difficulty, effects))
    assert (bout.damage, bout.attacks, list(bout.waiting)) == (damage, [], ["Bruno"])
    stakes = "If it succeeds, Bruno takes 5 damage.\nIf it fails, Ada takes 1 damage."
    assert f"Ada must pass a test of dexterity, at difficulty {difficulty}.\n{stakes}" in bout.story()


def test_rolled_damage_shows_its_dice():
    bout = judging()
    bout.played.dice.script["f1", "damage"] = [6, 2]
    assert bout.rule(rulings.Judge("success", effects=(Effect("f2", "damage", dice="2d6+1"),))).damage["Bruno"] == 9
    assert "2d6 [6 2] + 1" in bout.story()


def test_using_one_modifier_of_a_judgement_leaves_the_others():
    effects = Effect("f2", "modifier", 1, key="attack"), Effect("f1", "modifier", -1, key="attack")
    bout = judging().rule(rulings.Judge("success", effects=effects, id=7)).do("Bruno", "attack").do("Ada", "take")
    assert bout.summary["rolled"]["Bruno"] == {"attack": 5}
    assert [each.fighter for each in bout.state.modifiers] == ["f1"]


def test_a_judged_wound_is_first_blood_and_in_training_one_hit():
    spell = rulings.Judge("success", effects=(Effect("f2", "damage", 5),))
    assert judging(first_blood=True).rule(spell).summary["winner"] == "Ada"
    bruno = judging(training=True).rule(spell).fighter("Bruno")
    assert (bruno.damage, bruno.hits) == (0, 1)


def test_an_effect_on_someone_who_has_left_meanwhile_is_reported():
    bout = judging({"name": "Carla"}, hold=True)
    bout.rule(rulings.Judge("test", "dexterity", effects=(Effect("f3", "damage", 5), Effect("f2", "damage", 2))))
    bout.rule(rulings.Remove("f3", "surrendered")).rule(rulings.Publish())
    assert bout.damage == {"Ada": 0, "Bruno": 2, "Carla": 0}
    assert "an effect on them is left out" in bout.story()


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        (rulings.Judge("test"), "scores that can be tested"),
        (rulings.Judge("success", difficulty=3), "goes with a test"),
        (rulings.Judge("failure", effects=(Effect("f2", "damage", 1),)), "would never apply"),
        (rulings.Judge("test", "aim", effects=(Effect("f2", "condition", 9, key="prone", on_failure=True),)), "level"),
    ],
)
def test_a_judgement_that_could_not_be_carried_out_is_refused_before_any_die(ruling, why):
    bout = judging()
    with pytest.raises(Refusal) as caught:
        bout.rule(ruling)
    assert why in worded(caught.value, bout.played.words)
    assert bout.summary["rolled"]["Ada"] == {}


def test_allies_finish_declaring_before_the_fato_is_asked():
    bout = judging({"name": "Carla", "side": "Ada"})
    assert list(bout.waiting) == ["Carla"]
    assert list(bout.do("Carla", "attack").waiting) == ["fato"]
    assert list(bout.rule(rulings.Judge("failure")).waiting) == ["Bruno"]


def test_nobody_flees_from_an_enemy_who_has_just_surrendered():
    bout = Bout("bannoch", {"name": "Ada", "dice": {"test": [1]}}, {"name": "Bruno"})
    bout.rule(rulings.Chair(present=True, hold=True)).do("Ada", "flee").rule(rulings.Remove("f2", "surrendered"))
    assert bout.summary["winner"] == "Ada"
