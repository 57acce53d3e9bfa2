import pytest

from tests.rules.bannoch_tempi.bouts import duel, exchange, speeds


def taken(ada=None, bruno=None, **attack):
    return exchange(duel(ada, bruno), "take", **attack).damage["Bruno"]


@pytest.mark.parametrize(("weapon", "damage"), [("dagger", 2), ("sword", 4), ("greatsword", 6), ("spear", 4)])
@pytest.mark.parametrize("blow", ["cut", "thrust"])
def test_a_clean_hit_to_the_torso_deals_weapon_plus_strength(weapon, damage, blow):
    assert taken({"weapon": weapon, "strength": 7}, blow=blow) == damage + 7


@pytest.mark.parametrize(("weapon", "damage"), [("greatsword", 6 + 14), ("spear", 4 + 14), ("sword", 4 + 7)])
def test_only_two_hands_double_strength_from_above(weapon, damage):
    assert taken({"weapon": weapon, "strength": 7}, blow="overhead") == damage


def test_strength_is_doubled_as_the_weapon_changes_it():
    assert taken({"weapon": "war_hammer"}, blow="overhead") == 6 + 2 * (4 + 1)


def test_a_shield_leaves_strength_unchanged():
    assert taken({"off_hand": "shield"}, {"off_hand": "shield"}) == 8


@pytest.mark.parametrize(("armour", "protection"), [("leather", 1), ("scrap", 2), ("mail", 3), ("plate", 5)])
def test_armour_comes_off_the_damage(armour, protection):
    assert taken(bruno={"armour": armour}) == 8 - protection


def test_damage_is_never_negative():
    assert taken({"weapon": "none", "strength": 1}, {"armour": "plate"}) == 0


@pytest.mark.parametrize(("aim", "damage"), [("head", 11), ("arms", 6), ("legs", 6)])
def test_the_part_struck_changes_the_damage(aim, damage):
    assert taken(aim=aim) == damage


def test_a_blow_that_is_taken_is_clean_however_slow():
    assert taken({"dexterity": 1, "untrained": ["combat"]}, {"dexterity": 10}) == 8


@pytest.mark.parametrize(("endurance", "finished"), [(3, True), (4, False)])
def test_endurance_adds_health_and_does_not_reduce_damage(endurance, finished):
    bout = exchange(duel({"weapon": "greatsword", "strength": 10}, {"endurance": endurance}), "take", blow="overhead")
    assert (bout.damage["Bruno"], bout.summary["finished"]) == (26, finished)


@pytest.mark.parametrize(("aim", "blow", "dodge"), [("arms", 4, 4), ("legs", 5, 3)])
def test_a_clean_hit_to_a_limb_slows_it(aim, blow, dodge):
    bout = exchange(duel(), "take", aim=aim).do("Bruno", "attack").do("Ada", "take")
    exchange(bout, "dodge")
    assert (speeds(bout, 1)[0], speeds(bout, 2)[1]) == (blow, dodge)


def test_a_glancing_blow_leaves_no_wound():
    bout = exchange(duel(), "dodge", aim="legs")
    assert (bout.damage["Bruno"], bout.fighter("Bruno").conditions) == (3, {})


def test_a_training_bout_ends_at_three_hits_with_no_damage_or_wounds():
    bout = exchange(duel(training=True), "take", aim="arms")
    for _ in range(2):
        exchange(bout.do("Bruno", "wait"), "take")
    assert (bout.summary["winner"], bout.damage["Bruno"], bout.fighter("Bruno").conditions) == ("Ada", 0, {})
