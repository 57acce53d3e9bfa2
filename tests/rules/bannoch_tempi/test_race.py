import pytest

from tests.rules.bannoch_tempi.bouts import distance, duel


def answered(steps, ada=None, bruno=None, **options):
    return duel(ada, bruno, **options).do("Ada", "reposition", guard="high", steps=steps).do("Bruno", "attack")


def test_bertrand_steps_back_in_one_tempo_against_two_and_may_defend():
    bout = answered(-1, {"weapon": "greatsword"}, distance=5)
    assert bout.attacks == []
    assert "parry" in bout.waiting["Ada"]
    assert "Two tempi against one: Ada is back on guard" in bout.story()


def test_bertrands_greatsword_lands_in_one_tempo_before_a_shield_that_needs_two():
    bout = answered(-2, {"off_hand": "shield"}, {"weapon": "greatsword"})
    assert [(each["hit"], each["against"], each["damage"]) for each in bout.attacks] == [(True, 0, 6 + 4)]
    assert "One tempo against two: the blow lands before the shield is up." in bout.story()
    assert "Un tempo contro due: il colpo arriva prima che lo scudo sia alzato." in bout.story("it")


@pytest.mark.parametrize(("dexterity", "denied"), [(3, False), (4, False), (5, True)])
@pytest.mark.parametrize(("steps", "apart"), [(0, 2), (0, 3.5), (-1, 2), (-2, 5)])
def test_at_equal_tempi_only_a_higher_dexterity_denies_the_defence(steps, apart, dexterity, denied):
    assert bool(answered(steps, bruno={"dexterity": dexterity}, distance=apart).attacks) == denied


def test_armour_counts_in_the_dexterity_that_breaks_a_tie():
    assert answered(0, {"armour": "mail"}).attacks


def test_no_dexterity_makes_up_for_a_tempo():
    assert not answered(-1, {"dexterity": 1}, {"dexterity": 10}, distance=5).attacks
    assert answered(-2, {"dexterity": 10}, {"dexterity": 1}).attacks


def test_a_reposition_forwards_is_attacked_from_the_distance_after_it():
    assert answered(2, distance=6).attacks[0]["hit"]


def test_an_attack_in_range_before_the_reposition_is_offered_and_ends_within_reach():
    assert distance(answered(-3, distance=6.5)) == 2


def test_either_way_whoever_repositioned_attacks_next_from_the_new_guard():
    for bout in (answered(-2), answered(0).do("Ada", "parry")):
        assert "attack" in bout.waiting["Ada"]
        assert bout.fighter("Ada").guard == "high"


def test_a_reposition_that_was_let_pass_cannot_be_raced_later():
    bout = duel(distance=5).do("Ada", "reposition", steps=3).do("Bruno", "wait").do("Ada", "wait")
    assert "parry" in bout.do("Bruno", "attack").waiting["Ada"]


@pytest.mark.parametrize(("guard", "denied"), [("high", True), ("middle", False)])
def test_a_retreat_that_changes_the_guard_is_a_reposition(guard, denied):
    bout = duel().do("Ada", "retreat", steps=2, guard=guard).do("Bruno", "attack")
    assert (bool(bout.attacks), bout.fighter("Ada").guard) == (denied, guard)


def test_an_advance_keeps_the_guard_that_is_held():
    bout = duel(distance=9).do("Ada", "reposition", guard="low").do("Bruno", "wait").do("Ada", "advance")
    assert (bout.fighter("Ada").guard, bout.fighter("Ada").repositioning) == ("low", None)


def test_the_attack_on_a_reposition_may_be_called_a_counterattack_as_the_chapter_does():
    bout = duel({}, {"weapon": "greatsword"}).do("Ada", "reposition", steps=-2)
    assert bout.referee.forecast(bout.state, bout.answer("Bruno", "counter")).chance == 1
    bout.do("Bruno", "counter", blow="overhead")
    assert (bout.damage["Ada"], list(bout.waiting)) == (6 + 2 * 4, ["Ada"])


def test_a_plain_retreat_cannot_be_counterattacked():
    assert "only during" in duel().do("Ada", "retreat").refusal("Bruno", "counter")
