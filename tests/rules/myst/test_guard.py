import pytest

from tests.rules.myst.table import BREAKING_OFF, attack, declare, fight, order, results, rolls


def test_guarding_adds_ten_to_every_defence_of_the_round():
    bout = fight(rolls(defence=[10, 10]), rolls(attack=[12]), rolls(attack=[10]))
    declare(bout, "guard", attack("Ada"), attack("Ada")).do("Ada", "parry").do("Ada", "dodge")
    assert [each["against"] for each in bout.attacks] == [50, 30]


def test_a_guard_loses_priority_to_all_who_do_not_guard():
    bout = declare(fight({}, {}, {}), "guard", "guard", "wait")
    assert order(bout) == ["Carla", "Ada", "Bruno"]


def test_a_guard_takes_no_priority_from_a_wide_defence():
    bout = fight(rolls(attack=[4]), rolls(defence=[26]), house={"margin_takes_priority": True})
    assert order(declare(bout, "attack", "guard").do("Bruno", "parry")) == ["Ada", "Bruno"]


def test_breaking_off_makes_the_next_round_a_first_round_with_reach_at_distance_zero():
    bout = fight(rolls(attack=[10, 10], defence=[4]), rolls(attack=[20], defence=[20]))
    declare(bout, "attack", BREAKING_OFF).do("Bruno", "parry")
    declare(bout, "attack", "attack").do("Ada", "parry")
    assert results(bout) == [(45, 60, False), (55, 34, True)]


@pytest.mark.parametrize(("defence", "conditions"), [(4, []), (26, ["cornered"])])
def test_there_is_no_breaking_off_after_a_hit_or_with_no_room(defence, conditions):
    bout = fight(rolls(attack=[20]), rolls(defence=[defence]))
    bout.do("Bruno", "guard", disengage=True, final=True)
    bout.fighter("Bruno").conditions = dict.fromkeys(conditions, 1)
    declare(bout, "attack").do("Bruno", "parry")
    assert not bout.state.first_round


def test_a_guard_who_does_not_ask_stays_in_the_melee():
    bout = declare(fight(rolls(attack=[4]), rolls(defence=[26])), "attack", "guard").do("Bruno", "parry")
    assert not bout.state.first_round


def test_the_cornered_are_told_why_they_cannot_break_off():
    assert "no room to disengage" in fight({"conditions": ["cornered"]}).refusal("Ada", "guard", disengage=True)
