import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app

PAGE = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text(encoding="utf-8")
SCENARIO, PRINTED, SUMMARY = (
    re.search(f"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("toml", "text", "json")
)

ITALIAN = """\
Regolamento = “Bannoch”
[[Combattenti]]
Nome = Ada
FORZA = 5
arma = “Spada”
dadi = { attacco = [7, 9, 2, 10] }
[[Combattenti]]
nome = " Bruno "
dadi = { difesa = [8, 8, 1, 3] }
[[passi]]
chi = "ADA"
mossa = "attacco"
[[passi]]
chi = "bruno"
mossa = "parata"
"""


def play(tmp_path, text, *options, encoding="utf-8"):
    (tmp_path / "a.toml").write_bytes(text.encode(encoding))
    return CliRunner().invoke(app, ["play", str(tmp_path / "a.toml"), *options])


def refusal(tmp_path, text):
    result = play(tmp_path, text)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def test_the_manuals_scenario_prints_what_the_manual_says(tmp_path):
    assert play(tmp_path, SCENARIO).stdout == PRINTED
    assert json.loads(play(tmp_path, SCENARIO, "--json").stdout) == json.loads(SUMMARY)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_scenario_as_people_type_it_plays_the_same(tmp_path, encoding):
    result = play(tmp_path, ITALIAN.replace("\n", "\r\n"), "--json", encoding=encoding)
    assert json.loads(result.stdout) == json.loads(SUMMARY)


def test_every_fighters_problems_are_listed_by_line(tmp_path):
    text = ITALIAN.replace("FORZA = 5", "FORZA = 50").replace("“Spada”", "“Spadda”").replace("difesa =", "difeza =")
    said = refusal(tmp_path, text)
    assert re.findall(r"sheet of \w+|Line \d+", said) == [
        "sheet of Ada",
        "Line 4",
        "Line 5",
        "sheet of Bruno",
        "Line 9",
    ]
    assert "Did you mean “spada”?" in said


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"bruno"', '"Ada"', "In step 2, by Ada:\n  Line 15: Ada has nothing to decide"),
        ('"bruno"', '"Brunno"', "In step 2:\n  Line 14: Nobody here is called “Brunno”"),
        ('"parata"', '"parata"\nposta = "alta"', "Line 16: “posta” is not a name"),
        ('mossa = "parata"', "", "“move” is missing"),
        ("[7, 9,", "[17, 9,", "which a d10 cannot show"),
        ("[7, 9, 2, 10]", "7", "Line 6: Dice must be a list"),
        ("[7, 9, 2, 10]", "[7], attack = [1]", "Line 6: “attack” is given more than once"),
        ('" Bruno "', '"ADA"', "Line 8: There is already someone"),
        ("FORZA = 5", "FORZA = 5\nFORZA = 6", "Line 5: “strength” is given more than once"),
        ("“Bannoch”", "“Banoch”", "Line 1: There is no rule set"),
        ("Regolamento = “Bannoch”", "", "“ruleset” is missing"),
        ("“Bannoch”", "“Bannoch”\nsed = 1", "Line 2: “sed” is not a name I know here. Did you mean “seed”?"),
        ("“Bannoch”", "“Bannoch”\noptions = 1", "Line 2: “options” must be a table"),
        ("“Bannoch”", "“Bannoch”\n[house]\nbase_health = 0", "Line 3: base health must be"),
        ("[[passi]]", "[passi", "Line 10: This is not valid TOML"),
    ],
)
def test_a_wrong_scenario_exits_2_and_names_the_place_and_the_cause(tmp_path, old, new, said):
    assert said in refusal(tmp_path, ITALIAN.replace(old, new))
