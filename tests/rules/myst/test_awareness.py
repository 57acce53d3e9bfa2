from rules.core import rulings
from tests.rules.myst.table import attack, declare, fight, results, rolls, shown

UNAWARE = {"conditions": ["unaware"]}


def test_one_who_attacks_an_enemy_may_defend_against_them_even_before_acting():
    bout = declare(fight(rolls(attack=[20]), UNAWARE | rolls(attack=[10])), "attack", "attack")
    assert bout.waiting == {"Bruno": ["parry", "dodge", "take"]}
    assert bout.fighter("Bruno").conditions == {}


def test_an_attack_that_misses_gives_its_author_away_too():
    bout = declare(fight({"melee": 0} | rolls(attack=[4]), UNAWARE), "attack", "wait")
    assert (results(bout), bout.fighter("Bruno").conditions) == ([(19, 30, False)], {})


def test_knowing_of_one_enemy_is_not_knowing_of_another():
    bout = fight({"side": "x"}, UNAWARE | rolls(attack=[10]), {"side": "x"} | rolls(attack=[10], damage=[1]))
    declare(bout, "wait", attack("Ada"), "wait").do("Ada", "take")
    assert "knows of Ada" in shown(bout, "Bruno")
    declare(bout, "wait", "wait", "attack")
    assert (results(bout)[1], bout.fighter("Bruno").conditions) == ((40, 30, True), {})


def test_the_odds_know_that_a_declared_attack_ends_unawareness():
    bouts = [fight({}, bruno).do("Bruno", "attack") for bruno in ({}, UNAWARE)]
    aware, unaware = (each.referee.forecast(each.state, each.answer("Ada", "attack")) for each in bouts)
    assert aware == unaware


def test_being_made_unaware_again_forgets_everyone():
    bout = fight({"side": "x"}, UNAWARE | rolls(attack=[10]), {"side": "x"})
    declare(bout, "wait", attack("Ada"), "wait").do("Ada", "take").rule(rulings.Condition("f2", "unaware", 1))
    assert bout.fighter("Bruno").noticed == []


def test_the_base_difficulty_is_enough_to_hit_someone_immobilised_every_time():
    bout = fight(rolls(attack=[10, 10], damage=[1, 1]), {"conditions": ["immobilizzato"]})
    for _ in range(2):
        bout.do("Bruno", "wait", final=True).do("Ada", "attack", final=True)
    assert results(bout) == [(45, 30, True), (40, 30, True)]
