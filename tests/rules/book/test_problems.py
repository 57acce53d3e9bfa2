"""What is wrong with a file is told by line, with the way to put it right."""

from random import Random

import pytest

from bot import rulebook_files
from rules.book.review import review
from rules.core.wording import Words
from rules.core.working import problem
from tests.rules.book.books import ATTACK, BASE, problems


def damage(formula):
    return f'[moves.attack]\ndamage = "{formula}"'


def test_one_message_lists_every_problem_by_line():
    text = f"""{BASE}[derived]
might = "vigour + 1"
vigour = "might * 2"
[tables.rank]
"0-4" = 1
"7+" = 2
[moves.attack]
roll = "1d20 + strenght"
damge = 3
"""
    assert problems(text) == [
        "Line 9: These depend on each other in a loop: might → vigour → might. One of them must do without the next.",
        "Line 12: The table “rank” has no row for 5-6. Add one, widen the row beside it, or add a row “otherwise”.",
        "Line 14: “strenght” is not a name in this file. Did you mean “strength”?",
        "Line 15: “damge” is not a key that I know here. Did you mean “damage”?",
    ]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (damage("1d6 +"), 8, "it ends too soon"),
        (damage("(1d6"), 8, "Each ( needs its )"),
        (damage("1d strength"), 8, "1d(dexterity)"),
        (damage("strength * 1,5"), 8, "Decimals take a point"),
        (damage("max(1, strength * 1,5)"), 8, "could be two numbers"),
        (damage("1 + if strength then 1"), 8, "takes brackets"),
        (damage("hit points"), 8, "underscores"),
        (damage("1.000"), 8, "thousands or decimals"),
        (damage("101d6"), 8, "from 1 to 100 dice"),
        (damage("2d6kh3"), 8, "keep at least one"),
        (damage("5d10 >= 7"), 8, "count successes or compare the sum"),
        (damage("if 2d6>=7 then 1"), 8, "count successes or compare the sum"),
        (damage("if 1d20 + 1d4>=3 then 1"), 8, "count successes or compare the sum"),
        (damage("10%"), 8, "10% of what?"),
        (damage("strength + 20%"), 8, "20% * health.max"),
        (damage("5 * (health.percent <= 25%)"), 8, "write just 25"),
        (damage("if 1d100 <= 30% then 5"), 8, "write just 30"),
        (damage("strength") + '\n[everyone]\nmodifies = { strength = "+20%" }', 10, "20% of what?"),
        (damage(1) + '\nroll = "-ones + 5d10>=6"', 9, "rolls them first"),
        (damage(1) + '\nroll = "strength - ones"', 9, "rolls them first"),
        (damage(1) + '\ncondition = "ward"\nintensity = -1\n[conditions.ward]\nmax = 3', 10, "stacks = true"),
        (damage("strength / 0"), 8, "divides by zero"),
        (damage("natural"), 8, "“natural” is not known at the point"),
        (damage("target"), 8, "as in target.strength"),
        (damage("health.full"), 8, "has .max and .percent"),
        (damage("mix(1, 2)"), 8, "Did you mean “m"),
        (damage("abs(1, 2)"), 8, "takes one value"),
        (damage("(" * 11 + "1" + ")" * 11), 8, "10 levels of brackets"),
        (damage("-" * 200 + "1"), 8, "60 deep"),
        (damage("weapon.damge") + "\n[gear.weapon]\naxe = { damage = 1 }", 8, "Did you mean “weapon.damage”?"),
        (damage("weight") + "\n[gear.weapon]\naxe = { weight = 1 }", 8, "Did you mean “weapon.weight”?"),
        (damage("weapon = ax") + '\n[gear]\nweapon = ["axe"]', 8, "never “ax”. Did you mean “axe”?"),
        (damage("t(strength)") + '\n[tables.t]\n"0-10" = 1', 8, "no row for 11-200"),
        (damage("t(weapon)") + '\n[gear]\nweapon = ["axe", "bow"]\n[tables.t]\naxe = 1', 8, "no row for bow"),
        (damage("power") + "\n[options]\npower = [1, 2]", 8, 'Add options = ["power"]'),
        (f'{ATTACK}[tables.t]\n"1-5" = 1\n"5-9" = 2', 11, "overlap"),
        (f"{ATTACK}[gear.w]\na = {{ weight = 1 }}\nb = {{ weight = 1 }}\nc = {{ wieght = 1 }}", 12, "mean “weight”"),
        (f'{ATTACK}requires = "1d6 > 3"', 9, "No dice can be rolled here"),
        (f'{ATTACK}condition = "poisn"\n[conditions.poison]', 9, "no condition “poisn”. Did you mean “poison”?"),
        (f"{ATTACK}cost = {{ helth = 1 }}", 9, "no pool “helth”. Did you mean “health”?"),
        (f'{ATTACK}target = "enemys"', 9, "Did you mean “enemy”?"),
        (f"{ATTACK}against = 3", 9, "no effect without “roll”"),
        (f"{ATTACK}healing = 3", 9, "does damage or heals"),
        (f"{ATTACK}regain = 3", 9, "It goes under: [pools]"),
        (f"{ATTACK}danno = 3", 9, "already used at line 8"),
        (f'{ATTACK}says = "{{attaker}} hits"', 9, "Did you mean “attacker”?"),
        (f'{ATTACK}effects = [{{ if = "hit" }}]', 9, "does nothing"),
        (f'{ATTACK}effects = [{{ when = "turn", damage = 1 }}]', 9, "can be: hit, miss, always, use"),
        (f'{ATTACK}effects = [{{ healing = "damage" }}]\n[derived]\ndamage = 1', 9, "my.damage"),
        (f'{ATTACK}[conditions.c]\ndamage = "target.strength"', 10, "no other fighter"),
        (f"{ATTACK}[conditions.c]\nmodifies = {{ strenth = 1 }}", 10, "Did you mean “strength”?"),
        (f"{ATTACK}[conditions.strength]", 9, "already used at line 3"),
        (f"{ATTACK}[moves.fuggi]\ndamage = 1", 9, "already means something"),
        (
            f"{ATTACK}[presets]\nx = {{ strength = 999 }}",
            10,
            "In the preset “x”: strength must be a whole number from 0",
        ),
        (f"{ATTACK}[sheet]\npoints = 9\n[presets]\nx = {{ strength = 9 }}", 12, "costs 12 points"),
        (f'mana = "round"\n{ATTACK}', 7, "Only the sheet is known"),
        (f'mana = "size"\n[derived]\nsize = "mana.max"\n{ATTACK}', 7, "loop"),
        (f'a = {{ max = 1, overflow = "b" }}\nb = {{ max = 1, overflow = "a" }}\n{ATTACK}', 8, "b → a → b"),
        (f'mana = "agility"\n{ATTACK}cost = {{ mana = 201 }}', 10, "Nobody can afford “attack”"),
        (f"rage = {{ max = 9, start = 0 }}\n{ATTACK}cost = {{ rage = 1 }}", 10, "Nobody can afford"),
        ('mana = 9\n[moves.attack]\ndamage = 1\npool = "mana"', 6, "nothing does damage to a vital pool"),
        ('[moves.attack]\nroll = "1d6"\nagainst = 7\ndamage = 1', 6, "nobody was ever put out"),
    ],
)
def test_a_problem_is_told_at_its_line(text, line, said):
    [told] = problems(BASE + text)
    assert told.startswith(f"Line {line}: ")
    assert said in told


def test_an_empty_file_is_told_what_a_game_needs():
    assert [each.split(".")[0] for each in problems("")] == [
        "Fighters need something to lose",
        "Fighters need something to do",
        "The game needs a name",
    ]


def test_a_later_format_is_refused_by_itself():
    assert problems("format = 2\nwho_knows = 1") == [
        "Line 1: This file is in format “2”, and this release of Fato reads format 1."
    ]


def test_formulas_that_double_each_other_are_refused_without_being_run():
    chain = "\n".join(f'x{count + 1} = "x{count} + x{count}"' for count in range(90))
    assert "more than 2,000 steps" in problems(f"{BASE}{damage('x90')}\n[derived]\nx0 = 1\n{chain}")[0]


def test_copies_of_a_large_slot_count_towards_the_files_limit():
    rows = "".join(f"r{count} = {{ effects = [{', '.join(['{ out = true }'] * 20)}] }}\n" for count in range(100))
    copies = "".join(f'[gear.s{count}]\nlike = "s"\n' for count in range(50))
    assert "more than 100,000 steps" in problems(f"{BASE}{ATTACK}[gear.s]\n{rows}{copies}")[0]


def test_a_move_that_may_be_meant_for_its_maker_is_noted():
    text = f'{BASE}{ATTACK}[moves.guard]\ncondition = "braced"\n[conditions.braced]'
    [note] = review(rulebook_files.read(text), Random(0).random, duels=2).notes
    assert problem(Words("en"), note).startswith("Line 9: “guard” names no target")


def test_a_field_that_no_formula_reads_is_noted():
    text = f"""{BASE}{damage("weapon.damage + (weapon.kind = blunt)")}
fields = {{ element = "fire" }}
[gear.weapon]
club = {{ damage = 2, kind = "blunt" }}
saw = {{ damage = 2, condition = "bleeding" }}
[gear.spare]
like = "weapon"
[gear.armour]
leather = 2
"""
    notes = [problem(Words("en"), each) for each in review(rulebook_files.read(text), Random(0).random, duels=2).notes]
    assert [each.partition(", so")[0] for each in notes] == [
        "Line 12: No formula reads “weapon.condition”",
        "Line 16: No formula reads “armour”",
        "Line 9: No formula reads “move.element”",
    ]


def test_unread_fields_beyond_the_first_ten_are_counted():
    fields = ", ".join(f"spare{count} = 1" for count in range(13))
    text = f"{BASE}{damage('weapon.damage')}\n[gear.weapon]\nclub = {{ damage = 2, {fields} }}"
    notes = [problem(Words("en"), each) for each in review(rulebook_files.read(text), Random(0).random, duels=2).notes]
    assert sum("No formula reads" in each for each in notes) == 10
    assert notes[-1] == "Further fields that no formula reads: 3."


def test_a_file_over_the_size_limit_is_refused_unread():
    assert problems("#" * 70_000) == ["A rulebook is at most 64 KB."]


def test_what_is_odd_but_playable_is_a_note():
    text = f"""{BASE}mana = "agility"
{damage("5 + 1 / (strength - 5)")}
roll = 1
[moves.bolt]
damage = 1
cost = {{ mana = 9 }}
"""
    notes = review(rulebook_files.read(text), Random(0).random, duels=2).notes
    assert [problem(Words("en"), each) for each in notes] == [
        "Line 13: No preset that has “bolt” can pay for it.",
        "Line 9: In the trial duels this divided by zero, which counts as 0.",
        "Line 8: “attack” has a roll and nothing to beat, so it always hits. Give it “against”, or add a defence.",
    ]
