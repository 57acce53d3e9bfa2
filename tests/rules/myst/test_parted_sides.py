from rules.core import rulings
from tests.rules.myst.table import declare, fight, rolls


def after_a_first_blow():
    bout = fight({"weapon": "halberd"} | rolls(attack=[10, 10], damage=[1]))
    return declare(bout, "attack", "wait").do("Bruno", "take")


def test_sides_that_the_fato_parts_meet_again_in_a_first_round_where_reach_counts():
    bout = after_a_first_blow().rule(rulings.Circumstance("distance", 10))
    declare(declare(bout, "wait", "wait"), "wait", "wait")
    bout.rule(rulings.Circumstance("distance", 0))
    declare(bout, "attack", "wait").do("Bruno", "take")
    assert [each["attack"] for each in bout.attacks] == [48, 48]


def test_sides_that_the_fato_leaves_in_melee_start_no_first_round():
    bout = after_a_first_blow().rule(rulings.Circumstance("distance", 0))
    declare(bout, "attack", "wait").do("Bruno", "take")
    assert [each["attack"] for each in bout.attacks] == [48, 40]
