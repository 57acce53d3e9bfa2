"""Bare hands, throwing, drawing and picking up."""

import pytest

from rules.core import rulings
from tests.rules.myst.table import BOW, ada_attacks, attack, declare, fight, results, rolled, rolls, shown

CROSSBOW = {"weapon": "crossbow", "brawling": 33}


def holds(bout, name="Ada"):
    kit = bout.fighter(name).kit
    return kit.weapon, kit.off_hand, [each.key for each in kit.carried]


def takes(weapon, move="draw", **fields):
    return move, {"weapon": weapon, **fields}


@pytest.mark.parametrize(("ada", "fields"), [(CROSSBOW, {}), ({"brawling": 33}, {"weapon": "mani nude"})])
def test_anyone_attacks_bare_handed_with_brawling_and_no_reach(ada, fields):
    bout = declare(fight(ada | rolls(attack=[10], damage=[3])), attack(**fields), "wait")
    assert bout.waiting["Bruno"] == ["parry", "dodge", "take"]
    assert (results(bout.do("Bruno", "take")), bout.damage["Bruno"]) == ([(53, 30, True)], 3)


def test_a_crossbowmans_punch_contends_for_priority_and_is_no_secret():
    bout = declare(fight(CROSSBOW | rolls(attack=[26]), rolls(attack=[4])), attack(aim="head"), "attack")
    assert (list(bout.waiting), bout.state.sealed) == (["Bruno"], [])


def test_a_shot_changed_into_a_punch_is_told_openly_once_confirmed():
    bout = fight(BOW | rolls(attack=[26])).do("Ada", "attack").do("Bruno", "wait")
    bout.do("Ada", "attack", weapon="none", aim="legs")
    assert shown(bout, "Ada")[:2] == ["attacks Bruno", "bare-handed"]
    assert "= 46" in bout.do("Bruno", "confirm").story()


def test_a_crossbow_is_still_aimed_at_whoever_it_reaches_before_a_nearer_enemy():
    bout = fight(CROSSBOW, {}, {}).rule(rulings.Circumstance("distance", 20, "f3"))
    assert "shoots at Carla" in shown(bout.do("Ada", "attack"), "Ada")
    assert "from 2 to 60 m" in bout.do("Bruno", "wait").refusal("Ada", "attack", target="Bruno", weapon="crossbow")


def test_an_archer_parries_a_punch_with_brawling():
    bout = ada_attacks(CROSSBOW | rolls(attack=[10]), BOW | {"brawling": 40} | rolls(defence=[10]))
    assert results(bout.do("Bruno", "parry")) == [(53, 60, False)]


def test_the_off_hand_weapon_alone_has_no_penalty_and_gives_up_its_five():
    ada = {"weapon": "sling", "off_hand": "dagger"} | rolls(attack=[10], defence=[10])
    bout = declare(fight(ada, rolls(attack=[10])), "attack", attack(cede=True)).do("Bruno", "take").do("Ada", "dodge")
    assert (bout.attacks[0]["attack"], bout.attacks[1]["against"]) == (41, 40)


def test_a_second_blow_follows_only_the_main_weapon():
    assert "follows only" in fight({"off_hand": "dagger"}).refusal("Ada", "attack", weapon="none", second_weapon=True)


@pytest.mark.parametrize(
    ("ada", "move"),
    [
        ({"weapon": "hatchet"}, "attack"),
        ({"off_hand": "hatchet"}, "throw"),
        ({}, "throw"),
        ({"weapon": "stone"}, "attack"),
    ],
)
def test_a_hatchet_or_a_stone_is_thrown_with_throwing_at_thirty_and_two_a_metre(ada, move):
    bout = declare(fight(ada | {"throwing": 25} | rolls(attack=[10]), distance=5), move, "wait")
    assert results(bout.do("Bruno", "take")) == [(45, 40, True)]


@pytest.mark.parametrize(("dice", "hit"), [(10, False), (9, True)])
def test_a_thrown_hatchet_flies_last_and_must_be_beaten_by_twenty(dice, hit):
    bruno = {"dodge": 40} | rolls(attack=[4], defence=[dice])
    bout = declare(fight({"weapon": "hatchet"} | rolls(attack=[10], defence=[26]), bruno), "throw", "attack")
    assert results(bout.do("Ada", "parry").do("Bruno", "dodge")) == [(39, 56, False), (40, 50 + dice, hit)]


def test_a_sword_at_a_distance_throws_nothing_unless_asked():
    bout = fight({"off_hand": "dagger"}, distance=5)
    assert "out of reach" in bout.refusal("Ada", "attack")
    assert "is out of range" in fight(distance=21).refusal("Ada", "throw")


def hatchet_thrown(**ada):
    bout = fight({"weapon": "hatchet"} | rolls(attack=[4], action=[10]) | ada, rolls(action=[10]), distance=5)
    return declare(bout, "attack", "wait")


def test_a_thrown_weapon_leaves_the_hand_and_lies_by_its_target():
    bout = hatchet_thrown()
    assert holds(bout) == ("none", "none", [])
    assert "lies where you stand" in bout.refusal("Ada", "pick_up", weapon="hatchet")
    declare(declare(bout, "approach", "wait"), "pick_up", "wait")
    assert (holds(bout), bout.state.ground) == (("hatchet", "none", []), [])


def test_the_second_weapon_takes_the_place_of_a_thrown_one():
    assert holds(hatchet_thrown(off_hand="dagger")) == ("dagger", "none", [])


def test_of_two_who_reach_for_one_weapon_the_quicker_has_it():
    bout = declare(declare(hatchet_thrown(athletics=19), "approach", "wait"), "pick_up", "pick_up")
    assert (holds(bout), holds(bout, "Bruno")) == (("none", "none", []), ("hatchet", "none", ["sword"]))


def test_in_a_melee_a_stone_must_be_picked_up_first():
    bout = fight(rolls(action=[10], attack=[10]))
    assert "picked up first" in bout.refusal("Ada", "throw")
    declare(declare(bout, takes("stone", "pick_up"), "wait"), "throw", "wait")
    assert results(bout.do("Bruno", "take")) == [(40, 30, True)]


def test_an_improvised_weapon_attacks_and_parries_with_brawling():
    bout = fight(CROSSBOW | rolls(action=[10], attack=[10], defence=[10]), rolls(attack=[10]))
    declare(declare(bout, "pick_up", "wait"), attack(cede=True), "attack").do("Ada", "parry").do("Bruno", "take")
    assert results(bout) == [(45, 53, False), (53, 30, True)]


def test_a_failed_grab_changes_nothing():
    assert declare(fight({"athletics": 9} | rolls(action=[10])), "pick_up", "wait").fighter("Ada").kit is None


def test_drawing_takes_the_action_and_the_weapon_then_attacks_with_its_own_ability_and_reach():
    bout = fight(CROSSBOW | {"carried": ["bow", "mace"]} | rolls(attack=[10]))
    assert bout.waiting["Ada"][0] == "draw"
    assert "Draw it first" in bout.refusal("Ada", "attack", weapon="mace")
    assert (holds(declare(bout, "draw", "wait")), rolled(bout, "Ada")) == (("mace", "none", ["bow", "crossbow"]), {})
    assert results(declare(bout, "attack", "wait").do("Bruno", "take")) == [(44, 30, True)]


def test_a_weapon_parries_only_if_it_was_in_hand_when_the_round_began():
    bout = fight(BOW | {"carried": ["sword"]} | rolls(defence=[26]), rolls(attack=[10, 10]))
    declare(bout, "draw", attack(cede=True))
    assert "since the round began" in bout.refusal("Ada", "parry")
    assert "parry" in declare(bout.do("Ada", "dodge"), "wait", "attack").waiting["Ada"]


@pytest.mark.parametrize(
    ("ada", "move", "after"),
    [
        ({"off_hand": "small_shield"}, takes("bow"), ("bow", "none", ["sword", "small_shield"])),
        ({"off_hand": "small_shield"}, takes("mace"), ("mace", "small_shield", ["sword"])),
        ({"off_hand": "small_shield"}, takes("dagger", off_hand=True), ("sword", "dagger", ["small_shield"])),
        (BOW, takes("large_shield"), ("none", "large_shield", ["bow"])),
    ],
)
def test_drawing_puts_away_what_is_in_the_way(ada, move, after):
    assert holds(declare(fight(ada | {"carried": [move[1]["weapon"]]}), move, "wait")) == after


def test_a_shield_that_is_drawn_helps_and_one_put_away_does_not():
    ada = {"carried": ["large_shield", "greatsword"], "skills": ["shields"]} | rolls(defence=[20, 20])
    bout = fight(ada, rolls(attack=[4, 4]))
    for weapon in ("large_shield", "greatsword"):
        declare(bout, takes(weapon), attack(cede=True)).do("Ada", "dodge")
    assert [each["against"] for each in bout.attacks] == [65, 50]


@pytest.mark.parametrize(
    ("ada", "fields", "why"),
    [
        ({}, {}, "no spare weapon"),
        ({"carried": ["mace"]}, {"weapon": "axe"}, "You have no axe"),
        ({"carried": ["mace"]}, {"weapon": "sword"}, "already in your hand"),
        ({"carried": ["axe"]}, {"off_hand": True}, "must be a light melee weapon"),
        (BOW | {"carried": ["dagger"]}, {"off_hand": True}, "needs a one-handed weapon"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_rule(ada, fields, why):
    assert why in fight(ada).refusal("Ada", "draw", **fields)


def test_damage_stays_with_the_weapon_and_not_with_the_hand():
    bout = fight({"carried": ["mace"], "conditions": ["damaged_weapon"]})
    assert declare(bout, "draw", "wait").fighter("Ada").conditions == {}
    assert declare(bout, "draw", "wait").fighter("Ada").conditions == {"damaged_weapon": 1}
    assert bout.fighter("Ada").sheet.carried == ("mace",)
