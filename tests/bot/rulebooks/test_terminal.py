"""`fato rulebook`, and a path wherever a rule set's name goes."""

import codecs
import json

import pytest
from typer.testing import CliRunner

from bot import rulebook_files
from bot.cli import app
from tests.bot.rulebooks.helpers import MINIMAL
from tests.rules.book.books import system


def fato(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / ("a long name " * 6).strip()
    folder.mkdir()
    (folder / "game.toml").write_text(MINIMAL, encoding="utf-8")
    return folder / "game.toml"


@pytest.mark.parametrize(
    "new", [("--language", "en"), ("--language", "it"), *(("--from", each) for each in rulebook_files.EXAMPLES)]
)
def test_what_new_prints_passes_the_check_with_nothing_to_note(game, new):
    game.write_text(fato("rulebook", "new", *new)[1], encoding="utf-8")
    code, said = fato("rulebook", "check", game, "--duels", 12)
    assert code == 0
    assert "A typical duel lasts" in said
    assert "Line " not in said


def test_the_minimal_rulebook_fits_in_thirty_lines():
    assert len(MINIMAL.splitlines()) <= 30


def test_check_exits_2_with_the_problems(game):
    game.write_text(MINIMAL.replace("2d6 + destrezza", "2d6 + destreza", 1), encoding="utf-8")
    said = "fato: Riga 14: «destreza» non è un nome di questo file. Intendevi «destrezza»?\n"
    assert fato("rulebook", "check", game, "--language", "it") == (2, said)
    code, said = fato("simulate", "--ruleset", game)
    assert (code, said.count("Line 14")) == (2, 1)
    assert fato("rulebook", "check", game.with_name("none.toml"))[0] == 2


def test_a_scenario_names_a_rulebook_beside_it_or_anywhere(game):
    for name in (game.name, game):
        game.with_name("fight.toml").write_text(
            f"""ruleset = {json.dumps(str(name))}
fighters = [{{ name = "Ada", forza = 5, dice = {{ attack = [6, 6], damage = [4] }} }}, {{ name = "Bruno" }}]
steps = [{{ who = "Ada", move = "Attacca" }}, {{ who = "Bruno", move = "para" }}]
""",
            encoding="utf-8",
        )
        assert json.loads(fato("play", game.with_name("fight.toml"), "--json")[1])["damage"]["Bruno"] == 4


def test_sheet_and_simulate_take_a_path(game):
    game.with_name("ilde.txt").write_text("Nome: Ilde\nStrength: 6\n", encoding="utf-8")
    sheet = json.loads(fato("sheet", game.with_name("ilde.txt"), "--ruleset", game)[1].splitlines()[-1])
    assert (sheet["forza"], sheet["destrezza"]) == (6, 3)
    said = fato(
        "simulate", game.with_name("ilde.txt"), "ladra", "--ruleset", game, "--duels", 6, "--workers", 1, "--json"
    )[1]
    assert json.loads(said)["ruleset"] == "ferro"


def test_the_demo_plays_a_file_even_one_that_needs_a_fato():
    code, said = fato("demo", "--auto", "--ruleset", system("raja-dunia"))
    assert code == 0
    assert "So judges the Fato" in said
    assert "wins the duel" in said


TYPED = """```toml
Titolo: Il duello dell'alba
[Punteggi]
Agilità = 1-10
Forza Bruta = { minimo = 1, massimo = 6,
  base = 3, }
[riserve]
vita = 10 + 2 × forza_bruta   # un commento
[tabelle.bonus]
<=3 = 0
4..10 = 1,5
[mosse.Colpo d'ala]
danno = “1d6 + bonus(agilità)”
effetti = [
  { se = danno > 3, condizione = più lento, durata = max(1, 2) },
]
[condizioni.più lento]
vieta = [fuga]
[modelli]
eroe = { agilità = 7 }
```
"""


@pytest.mark.parametrize(
    "saved", [TYPED.encode("utf-16"), codecs.BOM_UTF8 + TYPED.replace("\n", "\r\n").encode(), TYPED.encode("cp1252")]
)
def test_a_file_may_be_typed_and_saved_loosely(game, saved):
    game.write_bytes(saved)
    ruleset = rulebook_files.find(str(game))
    assert ruleset.data["book"]["presets"] == {"eroe": {"agilita": 7, "forza_bruta": 3}}
    book = ruleset.values.book
    [effect] = book.actions["colpo_d_ala"].effects
    assert (book.health.size.text, book.health.size.line) == ("10 + 2 × forza_bruta", 8)
    assert (effect.conditions, effect.duration.text, effect.test.line) == (("piu_lento",), "max(1, 2)", 15)
