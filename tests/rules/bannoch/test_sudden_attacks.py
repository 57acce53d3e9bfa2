import pytest

from tests.rules.bannoch.table import MISSES, column, condition, duel, exchange, rolled
from tests.rules.helpers import Bout

CLUMSY = {"attack": MISSES}
SHEATHED = {"drawn": False}


@pytest.mark.parametrize("defence", ["parry", "dodge"])
def test_an_ambush_gives_two_successes_and_costs_the_defence_two_dice(defence):
    bout = duel(CLUMSY, ambush=True).do("Ada", "attack").do("Bruno", defence)
    assert (column(bout, "attack"), rolled(bout, "Bruno", "defence")) == ([2], 2)


def test_surprise_covers_both_hands_and_lasts_one_round():
    bout = duel(CLUMSY | {"off_hand": "dagger"}, CLUMSY, ambush=True).do("Ada", "attack", off_hand=True)
    bout.do("Bruno", "take").do("Bruno", "take").do("Bruno", "attack").do("Ada", "take")
    bout.do("Ada", "attack").do("Bruno", "parry")
    assert (column(bout, "attack"), rolled(bout, "Bruno", "defence")) == ([2, 2, 0, 0], 4)


def test_an_ambush_that_is_not_sprung_is_lost():
    bout = duel(CLUMSY, ambush=True).do("Ada", "pass").do("Bruno", "pass").do("Ada", "attack")
    assert column(bout.do("Bruno", "take"), "attack") == [0]


def test_the_fato_may_lift_the_surprise_after_a_test_of_perception():
    bout = condition(duel(CLUMSY, ambush=True), "Bruno", "unaware", 0).do("Ada", "attack")
    assert column(bout.do("Bruno", "take"), "attack") == [0]


@pytest.mark.parametrize("unarmed", [SHEATHED, {"weapon": "none"}, SHEATHED | {"weapon": "stiletto"}])
def test_the_first_attack_on_someone_unarmed_is_sudden_and_cannot_be_parried(unarmed):
    bout = duel(CLUMSY, unarmed).do("Ada", "attack")
    assert "already in hand" in bout.refusal("Bruno", "parry")
    assert column(bout.do("Bruno", "dodge"), "attack") == [2]


def test_a_later_attack_on_someone_unarmed_is_not_sudden():
    bout = exchange({"weapon": "none"}, CLUMSY).do("Bruno", "attack").do("Ada", "take")
    assert column(bout, "attack") == [4, 0]


def test_a_first_punch_is_not_sudden():
    assert column(exchange(CLUMSY | {"weapon": "none"}, SHEATHED), "attack") == [0]


def test_bare_hands_cannot_parry_even_a_punch_that_is_sudden():
    bout = duel({"weapon": "none"}, {"weapon": "none"}, ambush=True).do("Ada", "attack")
    assert bout.waiting == {"Bruno": ["dodge", "take"]}


def test_an_instant_weapon_is_drawn_and_used_at_once_and_surprises_the_unarmed():
    bout = exchange(CLUMSY | SHEATHED | {"weapon": "stiletto"}, SHEATHED)
    assert (column(bout, "attack"), column(bout, "damage")) == ([2], [1 + 2])
    assert bout.do("Bruno", "draw").waiting == {"Ada": ["attack", "pass"]}


def test_a_weapon_in_the_off_hand_alone_makes_the_whole_round_sudden():
    bout = duel(CLUMSY | SHEATHED | {"off_hand": "stiletto"}, {"weapon": "none"}).do("Ada", "attack", off_hand=True)
    assert "already in hand" in bout.refusal("Bruno", "parry")
    assert (column(bout.do("Bruno", "dodge"), "attack"), rolled(bout, "Bruno", "defence")) == ([2, 2], 2)


def test_drawing_takes_the_round_and_readies_both_hands():
    bout = duel(SHEATHED | {"off_hand": "shield"}).do("Ada", "draw")
    assert bout.do("Bruno", "attack").waiting == {"Ada": ["parry", "parry_off", "dodge", "take"]}
    assert "Ada readies a sword and a shield." in bout.story()


def test_someone_who_has_not_drawn_attacks_bare_handed():
    assert exchange(SHEATHED).damage["Bruno"] == 2
    assert "draw it first" in duel(SHEATHED | {"off_hand": "dagger"}).refusal("Ada", "attack", off_hand=True)


def test_a_bare_punch_is_not_sudden_though_the_other_hand_has_a_shield():
    ada = {"name": "Ada", "weapon": "none", "off_hand": "shield", "dice": {"attack": [7, 1, 1, 1]}}
    bout = Bout("bannoch", ada, {"name": "Bruno", "weapon": "none"}).do("Ada", "attack").do("Bruno", "take")
    assert bout.attacks[0]["attack"] == 1
