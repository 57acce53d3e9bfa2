import pytest

from rules.core import rulings
from tests.rules.myst.table import attack, declare, fight, order, results, rolled, rolls


def bruno_is_quicker(**ada):
    return declare(fight(rolls(attack=[10], defence=[26]) | ada, rolls(attack=[20], damage=[4])), "attack", "attack")


def test_the_sites_example_of_sword_against_mace():
    sheet = {"dexterity": 15, "melee": 25}
    ada = sheet | {"dice": {"attack": [4, 6, 7], "defence": [10, 9, 8, 4]}}
    bruno = sheet | {"weapon": "mace", "dice": {"attack": [6, 7, 8]}}
    bout = declare(fight(ada, bruno), "attack", "attack").do("Ada", "parry")
    assert results(bout) == [(65, 71, False)]
    assert (bout.state.round, order(bout)) == (2, ["Bruno", "Ada"])


@pytest.mark.parametrize("reply", ["parry", "dodge"])
def test_defending_before_ones_turn_cancels_the_action(reply):
    bout = bruno_is_quicker().do("Ada", reply)
    assert (results(bout), bout.state.round) == ([(55, 56, False)], 2)


def test_taking_the_blow_keeps_the_roll_already_made_with_no_penalty_for_the_wound():
    bout = bruno_is_quicker().do("Ada", "take").do("Bruno", "take")
    assert results(bout) == [(55, 30, True), (45, 30, True)]
    assert rolled(bout, "Ada")["attack"] == 3


def test_an_action_rolled_for_priority_cannot_be_forgone():
    assert "cannot forgo" in bruno_is_quicker().refusal("Ada", "take", forgo=True)


def test_an_attack_under_the_base_difficulty_cancels_nothing():
    ada, bruno = {"melee": 0} | rolls(attack=[10]), {"melee": 0} | rolls(attack=[12])
    assert results(declare(fight(ada, bruno), "attack", "attack")) == [(27, 30, False), (25, 30, False)]


def test_reach_counts_in_the_first_round_only():
    bout = fight({"weapon": "halberd"} | rolls(attack=[10, 10], damage=[1]))
    for _ in range(2):
        declare(bout, "attack", "wait").do("Bruno", "take")
    assert [each["attack"] for each in bout.attacks] == [48, 40]


def test_bare_hands_have_no_reach():
    bout = declare(fight({"weapon": "none", "brawling": 33} | rolls(attack=[10])), "attack", "wait")
    assert results(bout.do("Bruno", "take")) == [(53, 30, True)]


def test_the_first_round_waits_for_the_first_attack_in_melee():
    bout = declare(declare(fight(rolls(attack=[10]), distance=10), "wait", "wait"), "approach", "wait")
    assert results(declare(bout, "attack", "wait").do("Bruno", "take")) == [(45, 30, True)]


@pytest.mark.parametrize(
    ("ada", "bruno"),
    [
        ({"weapon": "mace", "melee": 21, "agility": 20}, {}),
        ({"armour": "padded", "melee": 21, "agility": 20}, {}),
        ({"melee": 30, "agility": 20}, {"conditions": ["higher_ground"]}),
        ({"dexterity": 5, "melee": 25}, {"agility": 11}),
        ({"dexterity": 11, "melee": 19}, {}),
    ],
    ids=["longer weapon", "lighter armour", "better position", "agility", "secondary ability"],
)
def test_a_tie_goes_by_the_books_list(ada, bruno):
    bout = declare(fight(ada | rolls(attack=[10]), bruno | rolls(attack=[10])), "attack", "attack")
    assert order(bout) == ["Bruno", "Ada"]
    assert "tie-break" in bout.story()


def test_a_tie_between_equal_weapons_goes_to_the_less_wounded():
    bout = fight({"agility": 20} | rolls(attack=[10]), rolls(attack=[10])).rule(rulings.Damage("f1", 1))
    assert order(declare(bout, "attack", "attack")) == ["Bruno", "Ada"]


def test_any_rolled_action_contends_and_is_cancelled_by_a_defence():
    bout = declare(fight(rolls(action=[10], defence=[26]), rolls(attack=[10])), "flee", "attack").do("Ada", "dodge")
    assert bout.state.round == 2
    assert "way out" not in bout.story()


def test_ceding_forfeits_reach_but_no_defence_cancels_the_attack():
    bout = declare(fight(rolls(attack=[10], defence=[26]), rolls(attack=[10])), attack(cede=True), "attack")
    assert rolled(bout, "Ada") == {}
    assert results(bout.do("Ada", "parry").do("Bruno", "take")) == [(45, 56, False), (40, 30, True)]


def test_in_a_crowd_priority_is_rolled_every_round_but_reach_counts_once():
    bout = fight(rolls(attack=[20, 10], defence=[26]), rolls(attack=[10, 20], defence=[26]), crowd=True)
    declare(bout, "attack", "attack").do("Bruno", "parry")
    declare(bout, "attack", "attack").do("Ada", "parry")
    assert [(each["by"], each["attack"]) for each in bout.attacks] == [("Ada", 55), ("Bruno", 50)]
