import pytest

from rules.core import rulings
from tests.rules.myst.table import BOW, NAMES, attack, declare, fight, order, results, rolled, rolls

MISSES = {"melee": 0} | rolls(attack=[4] * 3)


def second_round(*sheets, opening="Bruno", **more):
    """Ada has priority, having attacked alone and been parried; the others follow in their order."""
    target = sheets[NAMES.index(opening)]
    for sheet, purpose, first in ((sheets[0], "attack", [1, 1, 2]), (target, "defence", [9, 9, 8])):
        dice = sheet.setdefault("dice", {})
        dice[purpose] = first + dice.get(purpose, [])
    bout = declare(fight(*sheets, **more), attack(opening), *["wait"] * (len(sheets) - 1))
    return bout.do(opening, "parry")


def test_with_no_hit_priority_stays_and_defending_cancels_nothing():
    bout = second_round(rolls(attack=[10], defence=[20]), rolls(attack=[10], defence=[20]))
    declare(bout, "attack", "attack").do("Bruno", "parry").do("Ada", "parry")
    assert (results(bout)[1:], order(bout)) == ([(40, 50, False)] * 2, ["Ada", "Bruno"])


def test_a_hit_wins_priority_even_with_no_damage():
    bout = second_round({"armour": "plate"}, rolls(attack=[10], damage=[1]))
    declare(bout, "wait", "attack").do("Ada", "take")
    assert (bout.damage["Ada"], order(bout)) == (0, ["Bruno", "Ada"])


def test_when_both_hit_the_last_to_do_so_strikes_first_again():
    bout = second_round(rolls(attack=[10]), rolls(attack=[10]))
    declare(bout, "attack", "attack").do("Bruno", "take").do("Ada", "take")
    assert order(bout) == ["Bruno", "Ada"]


def test_a_hit_moves_its_author_just_ahead_of_its_victim():
    bout = second_round({}, {}, {}, rolls(attack=[10]))
    declare(bout, "wait", "wait", "wait", attack("Bruno")).do("Bruno", "take")
    assert order(bout) == ["Ada", "Dario", "Bruno", "Carla"]


def test_one_who_was_hit_does_not_pass_their_hitter_by_hitting_someone_else():
    bout = second_round({"side": "x"}, {"side": "x", **rolls(attack=[10])}, rolls(attack=[10]), opening="Carla")
    declare(bout, "wait", attack("Carla"), attack("Ada")).do("Carla", "take").do("Ada", "take")
    assert order(bout) == ["Bruno", "Carla", "Ada"]


def test_in_a_ring_of_hits_the_latest_counts():
    bout = second_round(rolls(attack=[10]), rolls(attack=[10]), rolls(attack=[10]))
    declare(bout, attack("Bruno"), attack("Carla"), attack("Ada"))
    bout.do("Bruno", "take").do("Carla", "take").do("Ada", "take")
    assert order(bout) == ["Carla", "Ada", "Bruno"]


def test_walking_into_a_melee_under_way_is_joining_at_the_lowest_priority():
    both = rolls(attack=[10], defence=[26])
    bout = declare(fight(both, rolls(attack=[10], defence=[26]), {}, distance=10), ("approach", {"target": "Bruno"}))
    declare(bout, None, "wait", "wait")
    declare(bout, attack("Bruno"), attack("Ada", cede=True), ("approach", {"target": "Bruno"}))
    assert order(bout.do("Bruno", "parry").do("Ada", "parry")) == ["Ada", "Bruno", "Carla"]


def test_whoever_cedes_goes_behind_friend_and_foe_the_later_last_and_the_place_lasts():
    bout = second_round(rolls(attack=[4]), rolls(attack=[4]), rolls(defence=[26, 26]) | {"melee": 60})
    bout.do("Bruno", "attack", target="Carla", cede=True, final=True)
    declare(bout, attack("Carla", cede=True), None, "wait").do("Carla", "parry").do("Carla", "parry")
    assert [each["by"] for each in bout.attacks[1:]] == ["Bruno", "Ada"]
    assert order(bout) == ["Carla", "Bruno", "Ada"]


@pytest.mark.parametrize("reply", ["parry", "take"])
def test_forgoing_drops_the_action_and_wins_no_priority(reply):
    bout = second_round(rolls(attack=[10]), rolls(defence=[20]))
    declare(bout, "attack", "attack").do("Bruno", reply, forgo=True)
    assert (bout.state.round, order(bout)) == (3, ["Ada", "Bruno"])
    assert "attack" not in rolled(bout, "Bruno")


def test_there_is_nothing_to_forgo_after_acting():
    bout = declare(second_round(rolls(attack=[10]), rolls(attack=[10])), "attack", "attack").do("Bruno", "take")
    assert "no action left" in bout.refusal("Ada", "parry", forgo=True)


def test_the_fato_may_send_a_staggered_fighter_to_the_back():
    bout = second_round(rolls(attack=[10]), rolls(attack=[10])).rule(rulings.Condition("f1", "staggered", 1))
    assert list(declare(bout, "attack", "attack").waiting) == ["Ada"]


def test_a_late_fighter_has_the_lowest_priority_and_no_reach():
    bout = second_round(rolls(attack=[10]), rolls(defence=[26]))
    bout.played.names["f3"], bout.ids["Carla"] = "Carla", "f3"
    bout.played.dice.script["f3", "attack"] = [8, 9, 8]
    bout.rule(rulings.Admit(rulings.Entrant("f3", "Bruno", {"weapon": "halberd"})))
    declare(bout, "attack", "wait", "attack").do("Bruno", "parry").do("Ada", "take")
    assert [(each["by"], each["attack"]) for each in bout.attacks[1:]] == [("Ada", 40), ("Carla", 55)]


def test_missiles_come_after_even_those_who_cede():
    bout = declare(fight(BOW | rolls(attack=[26]), MISSES), "attack", attack(cede=True)).do("Bruno", "take")
    assert [each["by"] for each in bout.attacks] == ["Bruno", "Ada"]
    # The hit moves the archer ahead, until the next shot sends her back.
    assert order(bout) == ["Ada", "Bruno"]


def test_an_attack_on_someone_already_out_is_lost():
    bout = fight(rolls(attack=[20], damage=[8]), {"constitution": 1}, rolls(attack=[10]))
    declare(bout, attack("Bruno"), "wait", attack("Bruno")).do("Bruno", "take")
    assert (len(bout.attacks), bout.state.round) == (1, 2)


@pytest.mark.parametrize(("optional", "defence", "first"), [(False, 26, "Ada"), (True, 19, "Ada"), (True, 20, "Bruno")])
def test_under_the_optional_rule_a_defence_margin_of_ten_takes_priority(optional, defence, first):
    bout = fight(rolls(attack=[5]), rolls(defence=[defence]), house={"margin_takes_priority": optional})
    assert order(declare(bout, "attack", "wait").do("Bruno", "parry"))[0] == first
