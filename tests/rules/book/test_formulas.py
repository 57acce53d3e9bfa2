"""What formulas come to, and how their working reads."""

import pytest

from rules.core import rolls, rulings
from rules.core.state import Modifier
from tests.rules.book.books import BASE, Duel

MORE = """
[gear.weapon]
"long sword" = { damage = "1d8 + 1", kind = "cut", heavy = true }
club = { damage = 2, kind = "blunt" }
[lists.skills]
fencing = { bonus = 2 }
riding = { bonus = 3 }
swimming = {}
[derived]
half = { formula = "strength / 2", rounding = "never" }
half_up = { formula = "strength / 2", rounding = "up" }
[tables.rank]
"fino a 2" = 10
"3..5" = "strength * 2"
"oltre 5" = 30
[tables.soft]
cut = { "1-4" = 1, otherwise = 2 }
blunt = 3
"""


def struck(formula, faces=(), top=""):
    text = BASE.replace("\n", f"\n{top}\n", 1) + f'{MORE}[moves.attack]\nroll = "{formula}"\ndamage = 1'
    return Duel(text, {"skills": ["fencing", "riding"], "dice": {"attack": list(faces)}}, {"strength": 9})


def total(formula, faces=(), top=""):
    duel = struck(formula, faces, top).do("Ada", "attack")
    assert duel.summary["rolled"]["Ada"].get("attack", 0) == len(faces)
    for rolled in (each for event in duel.played.events for each in event.rolls):
        assert rolled.total == rolls.total_of(rolled.roll, rolls.worth(rolled.roll, rolled.faces))
    return duel.attacks[0]["attack"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("attaccante.strength - bersaglio.Strength", -4),
        ("1 + 2 * 3 - (4 - 1)", 4),
        ("strength / 2 + agility / 2", 3),
        ("(strength + agility) / 2", 4),
        ("strength / 2 * 3", 7),
        ("(strength / 2) * 3", 6),
        ("10 - strength / 2", 8),
        ("-strength / 2", -2),
        ("(0 - strength) / 2", -3),
        ("strength × 1.5", 7),
        ("strength x 2", 10),
        ("50% * health.max", 15),
        ("health.percent", 100),
        ("half * 2", 5),
        ("half + half", 5),
        ("half_up", 3),
        ("up(strength / 2 + agility / 2 + 0.1)", 5),
        ("vicino(strength / 2)", 3),
        ("min(strength, agility, 4) + max(1, 2)", 5),
        ("clamp(strength, 1, 4) + abs(0 - 2) + resto(strength, 3) + root(10)", 11),
        ("se strength > 4 e non agility > 4 allora 1 altrimenti 2", 1),
        ("if strength < 4 or false then 1 else if agility = 3 then 2 else 3", 2),
        ("1 + se(strength >= 6, 10, 20) + (if false then 5)", 21),
        ("10 * (weapon = long_sword) + (weapon.kind è 'cut') + 100 * (weapon.kind != cut)", 11),
        ("weapon.kind = target.weapon.kind", 1),
        ("weapon.heavy + skills.bonus + skills", 1 + 5 + 2),
        ("10 * fencing + swimming + 2 * has(riding) + target.has(riding)", 12),
        ("rank(2) + rank(agility) + rank(6)", 50),
        ("soft(weapon.kind, strength) + 10 * soft(weapon.kind, 4)", 12),
        ("round + allies + 10 * enemies + 100 * targets", 111),
    ],
)
def test_arithmetic(formula, value):
    assert total(formula) == value


@pytest.mark.parametrize(
    ("rounding", "value"), [("down", 2 - 30), ("eccesso", 3 - 20), ("nearest", 3 - 20), ("tronca", 2 - 20)]
)
def test_the_file_states_its_rounding(rounding, value):
    assert total("strength / 2 + 10 * ((0 - strength) / 2)", top=f'rounding = "{rounding}"') == value


@pytest.mark.parametrize(
    ("formula", "faces", "value"),
    [
        ("d20 - 1d4 + 1d6", [12, 3, 5], 14),
        ("(agility)d(strength)", [5, 1, 2], 8),
        ("(agility - 3)d6 + 1", [], 1),
        ("4d6kh3", [3, 1, 6, 3], 12),
        ("4d6dl1", [3, 1, 6, 3], 12),
        ("2d20kl", [15, 4], 4),
        ("2d6!", [6, 2, 6, 1], 15),
        ("3d10!k2", [10, 9, 8, 1], 20),
        ("4d10>=7 + 1", [7, 6, 10, 1], 3),
        ("4d10<agility", [2, 3, 1, 9], 2),
        ("3d6=6", [6, 6, 5], 2),
        ("2d6!!>=8", [6, 6, 1, 2], 1),
        ("3dF + 5", [1, 1, 3], 4),
        ("d%", [100], 100),
        ("(weapon.damage + strength) * 2", [4], 20),
        ("2 * 1d6 + 1", [4], 9),
        ("max(1, 1d4 - 9)", [2], 1),
        ("max(1d6, 1d8)", [2, 7], 7),
        ("(1d4)d6", [2, 6, 5], 11),
        ("1d6 / 2 + half", [5], 4),
        ("if (2d6) >= 7 then 1d4 else 1d12", [3, 4, 2], 2),
    ],
)
def test_dice(formula, faces, value):
    assert total(formula, faces) == value


def test_the_working_names_every_number():
    story = struck("weapon.damage + strength / 2 + 2 * agility - target.agility + 1", [4]).do("Ada", "attack").story()
    line = "1d8 [4] + 1 long sword + 2 strength/2 + 6 agility × 2 − 3 agility + 1 base = 11"
    assert line in story.replace(" ‹sheet›", "").replace(" ‹book›", "")


def test_a_bonus_to_counted_successes_is_more_dice():
    duel = struck("(agility)d10>=7", [7, 7, 7, 7, 7]).rule(rulings.Modify(Modifier(1, "f1", "attack", 2, False)))
    assert duel.do("Ada", "attack").attacks[0]["attack"] == 5


def test_a_division_by_zero_in_play_is_zero_and_the_story_says_so():
    duel = struck("7 + strength / (agility - 3)").do("Ada", "attack")
    assert duel.attacks[0]["attack"] == 7
    assert "divides by zero at line 27" in duel.story()


def test_an_oversized_roll_in_play_is_cut_to_the_limit_and_the_story_says_so():
    duel = struck("(strength * 1000)d(strength * 1000) + 1d6").do("Ada", "attack")
    [rolled, *_] = next(each.blow for each in duel.played.events if each.blow).working
    assert (rolled.roll.count, rolled.roll.sides, duel.summary["rolled"]["Ada"]) == (100, 1000, {"attack": 100})
    assert "too many dice or sides" in duel.story()


def test_a_huge_number_is_cut_to_a_billion():
    assert total("1000000 * 1000000 * strength") == 10**9
