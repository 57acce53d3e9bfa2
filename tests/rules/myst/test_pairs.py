"""Priority between pairs of enemies, with more than two in the fight."""

from itertools import combinations, permutations
from random import Random

from rules.core import rulings
from rules.myst import pairs
from tests.rules.myst.table import BREAKING_OFF, attack, declare, fight, order, results, rolled, rolls, shown


def settled(*sheets, sides):
    """Past the first round, with priority in the order of the names."""
    bout = fight(*({"side": side, "constitution": 20, **sheet} for side, sheet in zip(sides, sheets, strict=True)))
    bout.state.first_round = False
    return bout


def test_hitting_one_enemy_wins_no_priority_over_another():
    bout = settled({}, {}, rolls(attack=[10]), sides="xxy")
    declare(bout, "wait", "wait", attack("Ada")).do("Ada", "take")
    assert order(bout) == ["Bruno", "Carla", "Ada"]


def test_an_ally_of_the_one_who_was_hit_keeps_every_pair():
    bout = settled({}, {}, {}, rolls(attack=[10]), sides="xxyy")
    declare(bout, "wait", "wait", "wait", attack("Ada")).do("Ada", "take")
    assert order(bout) == ["Bruno", "Dario", "Ada", "Carla"]


def test_in_a_ring_two_who_attack_each_other_go_by_their_own_priority():
    # Dario's hit closes a ring: Dario over Ada over Bruno over Carla over Dario.
    bout = settled({}, {}, rolls(attack=[10]), rolls(attack=[10, 10]), sides="xyxy")
    declare(bout, "wait", "wait", "wait", attack("Ada")).do("Ada", "take")
    assert order(bout)[0] == "Dario"
    assert list(declare(bout, "wait", "wait", attack("Dario"), attack("Carla")).waiting) == ["Dario"]


def test_the_order_keeps_every_pair_whenever_some_order_does_and_forgets_none():
    random, state = Random(0), settled({}, {}, {}, {}, sides="wxyz").state
    for _ in range(60):
        held = {pair[:: random.choice([1, -1])] for pair in combinations(state.fighters, 2)}
        pairs.arrange(state, list(state.fighters), held, ())
        possible = any(held == set(combinations(each, 2)) for each in permutations(state.fighters))
        assert (pairs.held(state), not state.upsets) == (held, possible)


def after_bruno_breaks_off(ada=None, bruno=None, carla=None):
    return declare(settled(ada or {}, bruno or {}, carla or {}, sides="xxy"), "wait", BREAKING_OFF, "wait")


def test_breaking_off_leaves_priority_between_the_others_and_gives_them_no_reach():
    bout = after_bruno_breaks_off(rolls(attack=[10]), None, rolls(attack=[26]))
    declare(bout, attack("Carla"), "wait", attack("Ada")).do("Carla", "take")
    assert results(bout) == [(40, 30, True)]
    assert "out of the melee" in shown(bout, "Bruno")


def test_coming_back_is_a_first_round_for_that_pair_alone():
    bout = after_bruno_breaks_off(rolls(attack=[4]), rolls(attack=[10]), rolls(attack=[20], defence=[26]))
    declare(bout, attack("Carla"), attack("Carla"), attack("Bruno"))
    assert (list(bout.waiting), rolled(bout, "Bruno")) == (["Carla"], {"attack": 3})
    bout.do("Carla", "take").do("Bruno", "take").do("Carla", "take")
    assert [(each["by"], each["attack"]) for each in bout.attacks] == [("Ada", 34), ("Carla", 55), ("Bruno", 45)]
    assert not bout.fighter("Bruno").clear


def test_a_roll_against_one_who_comes_back_is_not_lost_by_defending_against_another():
    bout = after_bruno_breaks_off(rolls(attack=[4]), rolls(attack=[10]), rolls(attack=[20], defence=[26]))
    declare(bout, attack("Carla"), attack("Carla"), attack("Ada")).do("Carla", "parry").do("Ada", "take")
    assert results(bout) == [(34, 56, False), (50, 30, True)]


def test_one_stays_out_of_the_melee_until_a_melee_attack():
    bout = declare(after_bruno_breaks_off(carla=rolls(attack=[10])), "wait", "wait", "wait")
    assert "a step away" in bout.refusal("Bruno", "approach")
    declare(bout, "wait", "wait", attack("Bruno")).do("Bruno", "take")
    assert results(bout) == [(45, 30, True)]


def test_after_breaking_off_a_crossbow_shoots_and_the_shot_starts_no_melee():
    bout = declare(fight({"weapon": "crossbow", "shooting": 30} | rolls(attack=[10])), BREAKING_OFF, "wait")
    declare(bout, "attack", "wait").do("Bruno", "take")
    assert results(bout) == [(50, 30, True)]
    assert (bout.fighter("Ada").clear, bout.state.first_round) == (True, True)


def test_parted_sides_start_a_first_round_again():
    bout = settled(rolls(attack=[10]), {}, sides="xy").rule(rulings.Circumstance("distance", 5))
    declare(declare(bout, "approach", "wait"), "attack", "wait").do("Bruno", "take")
    assert results(bout) == [(45, 30, True)]
