import pytest

from rules.core import rulings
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


def test_an_ambush_survives_waiting_and_walking_up():
    bout = duel(CLUMSY, ambush=True, distance=8).do("Ada", "pass").do("Bruno", "pass")
    for _ in range(2):
        bout.do("Ada", "move").do("Bruno", "pass")
    bout.do("Ada", "attack").do("Bruno", "parry")
    assert (column(bout, "attack"), rolled(bout, "Bruno", "defence")) == ([2], 4 - 2)


@pytest.mark.parametrize(("face", "successes"), [(1, 1 + 2), (9, 0 + 2)])
def test_an_ambushers_first_shot_has_the_two_automatic_successes(face, successes):
    bout = duel({"weapon": "bow", "shot": [face, 9]}, ambush=True, distance=30).do("Ada", "aim").do("Bruno", "pass")
    bout.do("Ada", "shoot").do("Bruno", "pass").do("Ada", "shoot")
    assert (column(bout, "attack"), column(bout, "hit")) == ([successes, 0], [True, False])


@pytest.mark.parametrize(("face", "successes"), [(6, 0), (7, 2)])
@pytest.mark.parametrize("asked_by", ["Bruno", "the Fato"])
def test_a_passed_test_of_perception_gives_the_ambush_away(asked_by, face, successes):
    bout = duel(CLUMSY, {"perception": 6, "test": [face]}, ambush=True, distance=3).do("Ada", "move")
    if asked_by == "Bruno":
        bout.do("Bruno", "notice")
    else:
        bout.rule(rulings.Trial(bout.ids["Bruno"], "perception")).do("Bruno", "pass")
    assert column(bout.do("Ada", "attack").do("Bruno", "take"), "attack") == [successes]


def test_no_other_test_gives_it_away():
    bout = duel(ambush=True)
    assert "unaware" in bout.rule(rulings.Trial(bout.ids["Bruno"], "strength")).fighter("Bruno").conditions


def test_the_unaware_are_not_prompted_to_attack_and_expect_a_fight_if_they_do():
    bout = duel(CLUMSY, CLUMSY, ambush=True, distance=3).do("Ada", "move")
    assert [move.key for move in bout.decision("Bruno").moves if not move.rare] == ["notice", "pass"]
    bout.do("Bruno", "attack").do("Ada", "take").do("Ada", "attack").do("Bruno", "take")
    assert column(bout, "attack") == [0, 0]


def test_once_blows_are_struck_a_fatos_surprise_lasts_one_enemy_round():
    bout = condition(exchange(CLUMSY), "Bruno", "unaware").do("Bruno", "attack").do("Ada", "take")
    assert "unaware" in bout.fighter("Bruno").conditions
    assert "unaware" not in bout.do("Ada", "pass").fighter("Bruno").conditions


@pytest.mark.parametrize(("opponent", "successes"), [({"weapon": "none"}, [0, 2, 0]), ({}, [0, 0, 0])])
def test_an_instant_weapon_drawn_on_the_unarmed_is_sudden_at_any_point_and_once(opponent, successes):
    bout = duel(CLUMSY | SHEATHED | {"weapon": "stiletto"}, opponent)
    for move in ("punch", "attack", "attack"):
        bout.do("Ada", move).do("Bruno", "take").do("Bruno", "pass")
    assert column(bout, "attack") == successes


def test_so_is_a_knife_thrown_as_it_is_drawn():
    bout = duel(CLUMSY | SHEATHED | {"weapon": "throwing_knife", "shot": [9]}, {"weapon": "none"})
    bout.do("Ada", "punch").do("Bruno", "take").do("Bruno", "pass").do("Ada", "shoot")
    assert (column(bout, "attack"), bout.damage["Bruno"]) == ([0, 2], 2 + 2)


def test_an_instant_weapon_can_be_kept_back_when_the_sword_is_drawn():
    bout = duel(CLUMSY | SHEATHED | {"off_hand": "stiletto"}, CLUMSY | {"weapon": "none"})
    bout.do("Ada", "draw", main_only=True).do("Bruno", "attack").do("Ada", "take")
    bout.do("Ada", "attack", off_hand=True).do("Bruno", "take").do("Bruno", "take")
    assert column(bout, "attack") == [0, 2, 2]


def test_the_fights_first_shot_at_someone_unarmed_is_sudden():
    assert column(duel({"weapon": "bow", "shot": [9]}, SHEATHED, distance=9).do("Ada", "shoot"), "attack") == [2]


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
