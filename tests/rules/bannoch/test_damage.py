import pytest

from tests.rules.bannoch.table import column, duel, exchange, rolled


@pytest.mark.parametrize(("weapon", "damage"), [("sword", 4), ("dagger", 2), ("greatsword", 6), ("shield", 1)])
@pytest.mark.parametrize(("strength", "bonus"), [(1, 0), (5, 2), (6, 3)])
def test_damage_is_the_weapon_plus_half_strength_rounded_down(weapon, damage, strength, bonus):
    assert exchange({"weapon": weapon, "strength": strength}).damage["Bruno"] == damage + bonus


@pytest.mark.parametrize(("armour", "protection"), [("none", 0), ("bracers", 0), ("leather", 1), ("mail", 3)])
def test_armour_comes_off_the_damage(armour, protection):
    assert exchange({}, {"armour": armour}).damage["Bruno"] == 6 - protection


def test_a_hit_never_does_less_than_no_damage():
    bout = exchange({"weapon": "dagger", "strength": 1}, {"armour": "mail"})
    assert (column(bout, "hit"), column(bout, "damage")) == ([True], [0])


def test_mail_costs_a_point_of_dexterity():
    assert rolled(exchange({}, {"armour": "mail"}, "dodge"), "Bruno", "defence") == 3


def test_spare_successes_add_nothing():
    assert exchange({"mastery": 10}).damage == exchange({"mastery": 1}).damage


def test_the_working_names_the_type_of_damage():
    assert "cutting damage" in exchange().story()


@pytest.mark.parametrize(("endurance", "winner"), [(1, "Ada"), (2, None)])
def test_a_fighter_is_out_when_damage_reaches_ten_plus_twice_endurance(endurance, winner):
    bout = exchange({}, {"endurance": endurance}).do("Bruno", "pass").do("Ada", "attack").do("Bruno", "take")
    assert (bout.damage["Bruno"], bout.summary["winner"]) == (12, winner)


def test_training_blows_do_no_damage_and_the_third_ends_the_bout():
    bout = duel(training=True)
    for _ in range(2):
        bout.do("Ada", "attack").do("Bruno", "parry").do("Bruno", "pass")
    assert not bout.summary["finished"]
    bout.do("Ada", "attack").do("Bruno", "parry")
    assert (bout.summary["winner"], bout.damage["Bruno"], column(bout, "damage")) == ("Ada", 0, [0, 0, 0])
