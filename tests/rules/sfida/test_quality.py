import pytest

from tests.rules.sfida.duels import duel, one_attack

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
    bout = duel({"weapon": weapon, "quality": level})
    assert bout.waiting["Ada"] == ["move", "wait"]
    assert word in bout.refusal("Ada", "attack")
