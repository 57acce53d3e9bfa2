"""Seven communities' combat, each as a file. The exchanges are from their public pages."""

from pathlib import Path

import pytest

from rules.core import rulings
from rules.core.moves import FATO, Answer
from tests.rules.book.books import SEVEN, pool, system
from tests.rules.helpers import Bout, sheet_refusal


def bout(name, ada, bruno, *others):
    return Bout(system(name), {"name": "Ada"} | ada, {"name": "Bruno"} | bruno, *others)


def last(duel):
    return tuple(duel.attacks[-1][key] for key in ("attack", "against", "hit", "damage"))


@pytest.mark.parametrize("name", SEVEN)
def test_each_fits_in_150_lines(name):
    assert len(Path(system(name)).read_text(encoding="utf-8").splitlines()) <= 150


def test_london_nightfall_sizes_its_dice_by_dexterity_and_a_tie_hits():
    ada = {"destrezza": 60, "abilita": ["scherma"], "dice": {"initiative": [60], "attack": [27]}}
    bruno = {"destrezza": 45, "abilita": ["schivare"], "dice": {"initiative": [1], "defence": [27]}}
    duel = bout("london-nightfall", ada, bruno).do("Ada", "attacco").do("Bruno", "difesa")
    assert last(duel)[:3] == (37, 37, True)
    assert "1d60 [27] + 10 scherma" in duel.story()
    assert "1d45 [27] + 10 schivare" in duel.story()


@pytest.mark.parametrize(
    ("dexterity", "rolls", "first"), [(61, [9], "Bruno"), (60, [9, 4], "Ada"), (60, [9, 6], "Bruno")]
)
def test_london_nightfall_gives_tied_initiative_to_dexterity_and_then_rolls_again(dexterity, rolls, first):
    ada = {"destrezza": 60, "dice": {"initiative": [9, 5]}}
    duel = bout("london-nightfall", ada, {"destrezza": dexterity, "dice": {"initiative": rolls}})
    assert list(duel.waiting) == [first]


@pytest.mark.parametrize(("die", "result"), [(12, (18, 15, True, 8)), (9, (15, 15, True, 8)), (8, (14, 15, False, 0))])
def test_runeterra_rolls_against_a_fixed_defence(die, result):
    ada = {"Forza": 18, "Bonus di attacco": 2, "dice": {"attack": [die], "damage": [4]}}
    assert last(bout("runeterra", ada, {"Difesa": 15}).do("Ada", "attacco")) == result


def test_the_telegraph_games_blows_always_land_and_an_item_adds_to_them():
    duel = bout("telegraph", {"forza": 5, "zaino": ["pozione"]}, {"difesa": 5}).do("Ada", "attacco", oggetto="pozione")
    assert pool(duel, "Bruno", "vita") == 10
    assert duel.summary["rolled"] == {"Ada": {}, "Bruno": {}}


def test_garthi_adds_the_weapons_effect_at_a_margin_of_ten():
    duel = bout("garthi", {"maestria": True, "dice": {"attack": [19]}}, {"dice": {"defence": [8]}})
    duel.do("Ada", "attacco").do("Bruno", "schivata")
    assert last(duel) == (19, 8, True, 2)
    assert "has the condition “blocco” for their next 2 turns" in duel.story()
    assert list(duel.waiting) == ["Ada"]


def test_garthi_gives_a_tie_to_the_defence_and_a_dodge_once_in_two_turns():
    duel = bout("garthi", {"maestria": True, "dice": {"attack": [19]}}, {"dice": {"defence": [19]}})
    assert duel.do("Ada", "attacco").waiting == {"Bruno": ["schivata", "take"]}
    assert last(duel.do("Bruno", "schivata")) == (19, 19, False, 0)
    assert not duel.fighter("Bruno").conditions
    duel = bout("garthi", {"dice": {"attack": [1, 1]}}, {"scudo": True})
    duel.do("Ada", "attacco").do("Bruno", "schivata").do("Bruno", "pass").do("Ada", "attacco")
    assert duel.waiting == {"Bruno": ["parata", "take"]}
    duel.do("Bruno", "parata").do("Bruno", "pass").do("Ada", "attacco")
    assert duel.waiting == {"Bruno": ["parata", "schivata", "take"]}


def test_garthi_bleeds_for_three_turns():
    duel = bout("garthi", {"maestria": True, "arma": "spada", "dice": {"attack": [19]}}, {"dice": {"defence": [9]}})
    duel.do("Ada", "attacco").do("Bruno", "schivata")
    for _ in range(5):
        duel.do("Bruno", "pass").do("Ada", "pass")
    assert duel.damage["Bruno"] == 5 + 3


def crystal(attack, wounds=50, *others):
    duel = bout("crystal-tokyo", {"dice": {"attack": [attack]}}, {"side": "b", "dice": {"defence": [9]}}, *others)
    return duel.rule(rulings.Damage("f2", wounds)) if wounds else duel


def test_crystal_tokyo_multiplies_the_margin_and_penalises_the_wounded():
    assert last(crystal(14).do("Ada", "colpo").do("Bruno", "parata")) == (14 + 5, 9 + 3 - 1, True, 16)
    assert last(crystal(20, 0).do("Ada", "colpo").do("Bruno", "parata")) == (25, 12, True, 13 * 2 * 2)
    assert last(crystal(7, 0).do("Ada", "colpo").do("Bruno", "parata")) == (12, 12, False, 0)


def test_crystal_tokyo_shares_the_damage_among_the_targets():
    duel = crystal(14, 50, {"name": "Carla", "side": "b"}).do("Ada", "colpo", targets=["Bruno", "Carla"])
    duel.do("Bruno", "parata").do("Carla", "parata")
    assert duel.attacks[0]["damage"] == 8


def test_crystal_tokyo_drains_the_mind_for_as_long_as_the_damage_says():
    duel = crystal(19, 0).do("Ada", "attacco_mentale").do("Bruno", "volonta")
    assert last(duel) == (23, 13, True, 20)
    for _ in range(4):
        duel.do("Bruno", "pass").do("Ada", "pass")
    assert (pool(duel, "Bruno", "mente"), pool(duel, "Bruno", "salute")) == (100 - 20 - 2 * 5, 100)


@pytest.mark.parametrize(("die", "healed"), [(14, 10), (15, 15), (20, 15)])
def test_crystal_tokyo_gives_first_aid_once(die, healed):
    duel = crystal(die, 0).rule(rulings.Damage("f1", 40)).do("Ada", "primo_soccorso").do("Bruno", "pass")
    assert duel.damage["Ada"] == 40 - healed
    assert "once in a fight" in duel.refusal("Ada", "primo_soccorso")


def test_raja_dunia_leaves_the_hit_to_the_master():
    duel = bout("raja-dunia", {"forza": 112, "destrezza": 90}, {}).rule(rulings.Chair(present=True))
    assert duel.referee.needs_fato(duel.state)
    duel.do("Ada", "attacco")
    verdicts = [duel.referee.apply(duel.state, Answer(FATO, each), duel.played.dice) for each in ("lands", "misses")]
    assert [step.state.fighters["f2"].damage for step in verdicts] == [32, 0]


def test_raja_dunia_lets_the_nimbler_strike_first_and_twice():
    duel = bout("raja-dunia", {}, {"destrezza": 120}).do("Bruno", "attacco")
    assert [each["by"] for each in duel.attacks] == ["Bruno", "Bruno"]


def test_kengard_splits_a_hundred_points():
    assert "devono fare 100" in sheet_refusal(system("kengard"), vita=70, energia=40)


def test_kengard_pays_for_techniques_and_regains_five_every_third_round():
    duel = bout("kengard", {"vita": 80, "energia": 20, "tecniche": ["fiammata"]}, {"vita": 100, "energia": 0})
    duel.do("Ada", "fiammata").do("Bruno", "pass")
    assert "costs 15 energia, and 5 is too little" in duel.refusal("Ada", "fiammata")
    duel.do("Ada", "pass").do("Bruno", "pass")
    assert (duel.state.round, pool(duel, "Ada", "energia")) == (3, 10)
    assert pool(duel.do("Ada", "pass"), "Bruno", "energia") == 0


def test_kengard_takes_a_drain_below_zero_off_life():
    ada = {"tecniche": ["risucchio"], "livello": 7, "dice": {"attack": [20]}}
    duel = bout("kengard", ada, {"vita": 95, "energia": 5}).do("Ada", "risucchio")
    assert (pool(duel, "Bruno", "energia"), pool(duel, "Bruno", "vita")) == (0, 95 - 10 - 15)
