import pytest

from rules.core import rulings
from rules.myst.distance import gap
from tests.rules.myst.table import BOW, BREAKING_OFF, attack, declare, fight, results, rolls

PRONE = {"conditions": ["prone"]}


def apart(bout):
    return gap(bout.fighter("Ada"), bout.fighter("Bruno"))


def test_standing_up_takes_the_action_and_ends_the_twenty():
    bout = declare(fight(PRONE | rolls(attack=[10], defence=[26]), rolls(attack=[4], damage=[1])), "stand", "attack")
    declare(bout.do("Ada", "dodge"), "attack", "wait").do("Bruno", "take")
    assert [(attack, against) for attack, against, _ in results(bout)] == [(39, 36), (40, 30)]


def test_one_who_stands_up_first_defends_without_the_penalty():
    bout = declare(fight(PRONE | rolls(defence=[10]), rolls(attack=[10])), "stand", attack(cede=True))
    assert results(bout.do("Ada", "dodge")) == [(40, 40, False)]


@pytest.mark.parametrize(("conditions", "why"), [([], "not on the ground"), (["legato"], "does not free you")])
def test_only_someone_on_the_ground_stands_up(conditions, why):
    assert why in fight({"conditions": conditions}).refusal("Ada", "stand")


@pytest.mark.parametrize("conditions", [["bound"], ["bound", "prone"]])
def test_being_bound_is_the_same_twenty_and_counts_once(conditions):
    bout = declare(fight({"conditions": conditions} | rolls(attack=[20])), "attack", "wait").do("Bruno", "take")
    assert results(bout) == [(35, 30, True)]


def test_a_declaration_that_the_fato_makes_pointless_is_asked_for_again():
    bout = declare(fight(PRONE), "stand").rule(rulings.Condition("f1", "prone", 0))
    assert list(bout.waiting) == ["Ada", "Bruno"]


def test_one_falls_back_only_after_breaking_off():
    bout = fight(BOW | rolls(attack=[10]))
    assert "guard and disengage" in bout.refusal("Ada", "retreat")
    assert apart(declare(declare(bout, BREAKING_OFF, "wait"), "retreat", "wait")) == 5
    assert results(declare(bout, "attack", "wait").do("Bruno", "take")) == [(40, 32, True)]


def test_a_melee_attack_catches_one_who_has_only_just_broken_off():
    bout = declare(fight({}, rolls(attack=[10])), BREAKING_OFF, "wait")
    declare(bout, "retreat", attack(cede=True))
    assert (apart(bout), list(bout.waiting)) == (0, ["Ada"])


def test_falling_back_is_slower_than_closing_in_and_needs_room():
    assert apart(declare(fight(distance=20), "retreat", "approach")) == 15
    assert "no room" in fight({"conditions": ["cornered"]}, distance=20).refusal("Ada", "retreat")


def test_whoever_approaches_may_cede():
    bout = declare(fight({}, {}, distance=15), ("approach", {"cede": True}), "approach")
    assert bout.story().startswith("Bruno comes to within 5 m")


def test_someone_immobilised_cannot_act_and_loses_an_action_already_confirmed():
    assert fight({"conditions": ["helpless"]}).summary["waiting"]["Ada"] == ["other", "wait"]
    bout = declare(fight(rolls(attack=[10]), rolls(defence=[26])), "attack", attack(cede=True))
    bout.rule(rulings.Condition("f2", "helpless", 1))
    assert (results(bout), bout.state.round) == ([(45, 30, True)], 2)
    assert "immobilised" in bout.refusal("Bruno", "attack")
