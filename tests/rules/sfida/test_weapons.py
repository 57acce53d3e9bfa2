import json

import pytest

from rules.core import rulings
from tests.rules.sfida.duels import duel, fields, three_way

ARCHER = {"weapon": "bow", "quality": 10, "spare": "sword", "spare_quality": 3, "melee": 9, "ranged": 4}


def result(bout):
    last = bout.attacks[-1]
    return last["attack"], last["against"], last["damage"]


def details(bout):
    return [bout.played.words("en").phrase(each) for each in bout.referee.view(bout.state).fighters[0].details]


def test_the_spare_weapon_brings_its_own_skill_and_quality_and_stays_in_hand():
    bout = duel(ARCHER | {"attack": [10], "damage": [6]}).do("Ada", "attack", weapon="sword").do("Bruno", "wait")
    assert result(bout) == (10 + 9, 15 + 2, 6 - 1)
    assert "Ada changes weapon: sword." in bout.story()
    assert fields(bout, "Ada", "attack")["weapon"].choices == ("sword", "bow", "unarmed")


def test_a_punch_owes_nothing_to_the_weapon_and_leaves_it_in_hand():
    bout = duel(ARCHER | {"attack": [10], "damage": [2]}).do("Ada", "attack", weapon="unarmed").do("Bruno", "wait")
    assert result(bout) == (10 + 9, 15, 2)
    assert "Ada attacks bare-handed." in bout.story()
    assert fields(bout, "Ada", "attack")["weapon"].default == "bow"


def test_an_archer_knocks_down_bare_handed():
    bout = duel({"weapon": "bow", "attack": [20]}).do("Ada", "attack", weapon="unarmed", knock_down=True)
    assert "prone" in bout.do("Bruno", "wait").fighter("Bruno").conditions


def test_a_weapon_must_be_carried():
    assert "not carrying" in duel().refusal("Ada", "attack", weapon="axe")


def test_the_room_to_back_off_is_the_chosen_weapons():
    assert "out of reach" in duel(ARCHER).refusal("Ada", "attack", weapon="sword", metres=-3)
    bout = duel({"spare": "bow"}).do("Ada", "attack", weapon="bow", metres=-6).do("Bruno", "wait")
    assert result(bout)[1] == 15 - 8 - 2


@pytest.mark.parametrize("spare", ["mace", "sword"])
def test_a_broken_weapon_gives_way_to_the_spare_even_one_of_its_kind(spare):
    bout = duel({"quality": 0, "spare": spare, "spare_quality": 10}).do("Ada", "attack").do("Bruno", "wait")
    assert result(bout)[1] == 15 - 2


def test_a_weapon_that_the_fato_breaks_after_the_declaration_leaves_bare_hands_until_it_is_mended():
    bout = duel({"quality": 10}).do("Ada", "attack").rule(rulings.Condition("f1", "weapon_broken", 1))
    assert result(bout.do("Bruno", "wait"))[1] == 15
    assert details(bout)[0] == "bare hands 1d3, reach 1 m, skill 5"
    assert "broken" in bout.refusal("Ada", "attack", weapon="sword")
    bout.rule(rulings.Condition("f1", "weapon_broken", 0))
    assert result(bout.do("Ada", "attack").do("Bruno", "wait"))[1] == 15 - 2


def test_the_fato_can_break_the_spare():
    assert "broken" in duel(ARCHER | {"conditions": ["spare_broken"]}).refusal("Ada", "attack", weapon="sword")


def test_a_new_action_offers_the_weapon_that_still_gets_there():
    bout = duel({"spare": "bow"}, distance=40).do("Ada", "attack").do("Bruno", "wait").do("Ada", "redeclare")
    assert "beyond your weapon's reach" in bout.refusal("Ada", "attack", weapon="sword")
    assert result(bout.do("Ada", "attack"))[1] == 15 - 3


def test_a_new_action_is_refused_a_target_that_only_the_other_weapon_reaches():
    bout = three_way({"spare": "bow"}).rule(rulings.Circumstance("distance", 40, "f3"))
    bout.do("Ada", "attack", target="Carla").do("Bruno", "wait").do("Carla", "wait").do("Ada", "redeclare")
    assert "beyond your weapon's reach" in bout.refusal("Ada", "attack", target="Carla")


def test_a_new_target_is_attacked_with_the_weapon_declared():
    bout = three_way(ARCHER).do("Ada", "attack", target="Bruno", weapon="unarmed").do("Carla", "wait")
    assert result(bout.rule(rulings.Remove("f2")).do("Ada", "redeclare", target="Carla"))[1] == 15


def test_a_weapon_still_to_be_drawn_shows_neither_in_the_order_nor_in_the_view():
    def outside(weapon):
        bout = duel({"spare": "greatsword"}, first="Bruno", distance=5)
        bout.do("Ada", "attack", weapon=weapon).do("Bruno", "attack")
        return bout.played.events, bout.referee.view(bout.state)

    assert outside("greatsword") == outside("sword")


def test_a_declaration_saved_before_there_were_spare_weapons_is_made_with_the_sheets():
    bout = duel({"quality": 10}).do("Ada", "attack")
    saved = json.loads(bout.referee.dump(bout.state))
    assert saved["fighters"]["f1"]["turn"] == {"declared": {"action": "attack", "target": "f2"}}
    for fighter in saved["fighters"].values():
        del fighter["drawn"], fighter["sheet"]["spare"], fighter["sheet"]["spare_quality"]
    bout.played.state = bout.referee.load(json.dumps(saved).encode(), 1)
    assert result(bout.do("Bruno", "wait"))[1] == 15 - 2
