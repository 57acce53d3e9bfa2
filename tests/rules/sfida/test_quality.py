import pytest

from tests.rules.sfida.duels import duel, gap, one_attack

LEVELS = range(10, 0, -1)
MELEE = zip(LEVELS, [2, 1, 0, 0, 0, 0, -1, -2, -3, -8], [1, 1, 0, 0, 0, 0, -1, -1, -2, -3], strict=True)
RANGED = zip(LEVELS, [3, 2, 1, 0, 0, -1, -2, -3, -4, -10], [1, 0, 0, 0, 0, -1, -1, -2, -3, -5], strict=True)


@pytest.mark.parametrize(("level", "mqcm", "mqdm"), list(MELEE))
def test_each_row_of_the_melee_table(level, mqcm, mqdm):
    attack = one_attack({"quality": level, "attack": [20], "damage": [6]})
    assert (attack["against"], attack["damage"]) == (15 - mqcm, 6 + mqdm)


@pytest.mark.parametrize(("level", "rqcm", "rqdm"), list(RANGED))
def test_each_row_of_the_ranged_table(level, rqcm, rqdm):
    # A heavy bow keeps the worst rows clear of the least damage.
    ada = {"weapon": "bow", "quality": level, "attack": [20], "damage": [10]}
    attack = one_attack(ada, distance=40, aiming="slow", house={"weapons": {"bow": {"damage": "1d10"}}})
    assert (attack["against"], attack["damage"]) == (15 - rqcm, 10 + rqdm)


@pytest.mark.parametrize("weapon", ["sword", "bow"])
@pytest.mark.parametrize(("level", "word"), [(0, "broken"), (-1, "destroyed")])
def test_a_broken_or_destroyed_weapon_cannot_attack(weapon, level, word):
    assert word in duel({"weapon": weapon, "quality": level}).refusal("Ada", "attack", weapon=weapon)


@pytest.mark.parametrize("weapon", ["sword", "bow", "unarmed"])
@pytest.mark.parametrize("level", [0, -1])
def test_a_broken_or_destroyed_weapon_leaves_bare_hands_with_no_quality_modifier(weapon, level):
    ada = {"weapon": weapon, "quality": level, "melee": 8, "ranged": 2, "attack": [9], "damage": [3]}
    bout = duel(ada, {"melee_defence": 2, "ranged_defence": 9}).do("Ada", "attack").do("Bruno", "wait")
    assert [(each["attack"], each["against"], each["damage"]) for each in bout.attacks] == [(9 + 8, 15 + 2, 3)]
    assert "1d3 [3]" in bout.story()


def test_bare_hands_do_not_keep_a_broken_weapons_reach():
    bout = duel({"weapon": "spear", "quality": 0}, distance=3).do("Ada", "attack").do("Bruno", "wait")
    assert gap(bout.do("Ada", "close_in")) == 1
