from rules.core import rulings
from tests.rules.bannoch.table import column, duel, fighter
from tests.rules.helpers import Bout


def two_on_one(caio=None, **tizio):
    """The chapter's example."""
    allies = fighter("Caio", side="both", **caio or {}), fighter("Sempronio", side="both")
    return Bout("bannoch", *allies, fighter("Tizio", endurance=10, **tizio))


def test_caio_and_sempronio_attack_tizio_who_answers_one_while_the_other_sits_out():
    bout = two_on_one()
    assert list(bout.waiting) == ["Caio", "Sempronio"]
    bout.do("Caio", "attack").do("Sempronio", "attack").do("Tizio", "parry")
    assert bout.attacks == []
    bout.do("Tizio", "dodge").do("Tizio", "attack", target="Sempronio")
    assert list(bout.waiting) == ["Sempronio"]
    assert list(bout.do("Sempronio", "parry").waiting) == ["Caio", "Sempronio"]
    assert column(bout, "at") == ["Tizio", "Tizio", "Sempronio"]


def test_blows_are_met_as_the_attackers_are_listed_main_hand_first_and_all_on_show():
    bout = two_on_one({"off_hand": "dagger"}, off_hand="shield")
    bout.do("Sempronio", "attack").do("Caio", "attack", off_hand=True)
    words = bout.played.words("en")
    marks = [words.phrase(mark) for each in bout.referee.view(bout.state).fighters for mark in each.marks]
    assert marks == ["attacks Tizio (sword, dagger)", "attacks Tizio (sword)"]
    bout.do("Tizio", "parry").do("Tizio", "parry_off").do("Tizio", "dodge")
    assert (column(bout, "by"), column(bout, "damage")) == (["Caio", "Caio", "Sempronio"], [6, 4, 6])


def test_a_blow_with_no_defence_left_is_taken_without_asking():
    bout = two_on_one({"off_hand": "dagger"}).do("Caio", "attack", off_hand=True).do("Sempronio", "attack")
    bout.do("Tizio", "parry").do("Tizio", "dodge")
    assert (len(bout.attacks), bout.waiting) == (3, {"Tizio": ["attack", "pass"]})


def test_both_hands_go_at_a_single_target():
    bout = two_on_one(off_hand="dagger").do("Caio", "pass").do("Sempronio", "pass")
    bout.do("Tizio", "attack", target="Sempronio", off_hand=True).do("Sempronio", "take").do("Sempronio", "take")
    assert column(bout, "at") == ["Sempronio", "Sempronio"]


def test_an_ally_is_no_target():
    assert "cannot be the target" in two_on_one().refusal("Caio", "attack", target="Sempronio")


def test_more_than_two_need_a_fato_until_only_two_stand():
    bout = two_on_one()
    assert bout.referee.needs_fato(bout.state)
    bout.rule(rulings.Remove(bout.ids["Caio"]))
    assert not bout.referee.needs_fato(bout.state)


def test_three_sides_attack_in_the_order_they_are_listed():
    bout = duel({}, {}, fighter("Carla")).do("Ada", "pass").do("Bruno", "pass").do("Carla", "pass")
    assert list(bout.waiting) == ["Ada"]


def test_the_blow_of_someone_who_leaves_is_dropped():
    bout = two_on_one().do("Caio", "attack").do("Sempronio", "attack")
    bout.rule(rulings.Remove(bout.ids["Caio"])).do("Tizio", "take")
    assert column(bout, "by") == ["Sempronio"]
