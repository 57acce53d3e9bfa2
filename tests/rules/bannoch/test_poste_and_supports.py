import pytest

from tests.rules.bannoch.table import column, duel, exchange, rolled


@pytest.mark.parametrize("defence", ["parry", "dodge"])
@pytest.mark.parametrize(("posta", "attacks", "defends"), [("neutral", 4, 4), ("high", 5, 3), ("low", 3, 5)])
def test_a_posta_shifts_a_die_between_attack_and_defence(posta, attacks, defends, defence):
    bout = exchange(posta=posta).do("Bruno", "attack").do("Ada", defence)
    assert bout.summary["rolled"]["Ada"] == {"attack": attacks, "defence": defends}


def test_a_posta_ends_at_the_next_attack_round_even_if_it_is_passed():
    bout = exchange(posta="low").do("Bruno", "pass").do("Ada", "pass").do("Bruno", "attack").do("Ada", "parry")
    assert rolled(bout, "Ada", "defence") == 4


@pytest.mark.parametrize(("support", "attack", "defence", "damage"), [("feint", 4, 3, 5), ("power", 3, 4, 8)])
def test_a_support_trades_dice_for_damage(support, attack, defence, damage):
    bout = exchange(defence="parry", support=support)
    assert (rolled(bout, "Ada", "attack"), rolled(bout, "Bruno", "defence")) == (attack, defence)
    assert column(bout, "damage") == [damage]


def test_a_server_may_add_a_support_that_changes_the_success_face():
    bout = duel({"attack": [5, 6, 7, 1]}, house={"supports": {"Affondo": {"success_shift": -1}}})
    assert column(bout.do("Ada", "attack", support="affondo").do("Bruno", "take"), "attack") == [2]


def test_italian_names_work():
    bout = duel({"FOR": 6, "arma": "spadone"}).do("Ada", "attack", posta="alta", supporto="finta")
    assert column(bout.do("Bruno", "take"), "damage") == [6 + 3 - 1]


@pytest.mark.parametrize(("move", "distance"), [("pass", 0), ("move", 3)])
def test_a_posta_can_be_taken_in_a_round_with_no_attack(move, distance):
    bout = duel(distance=distance).do("Ada", move, posta="low").do("Bruno", "attack").do("Ada", "parry")
    assert rolled(bout, "Ada", "defence") == 4 + 1
