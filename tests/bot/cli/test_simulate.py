import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", "--workers", "1", *arguments])


def data(*arguments):
    result = simulate("--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_by_default_the_default_preset_meets_itself_at_random(ruleset):
    found = data("--ruleset", ruleset, "--duels", "40")
    assert list(found["wins"]) == ["a", "b", "draw"]
    assert found["duels"] == sum(found["wins"].values()) == 40
    assert min(found["wins"]["a"], found["wins"]["b"]) > 8
    (match,) = found["houses"][0]["matches"]
    assert match["a"] == match["b"] == {"name": "Swordsman", "preset": "swordsman", "level": "random"}


def test_the_seed_fixes_the_result_however_many_processes_play():
    alone = data("--duels", "250", "--seed", "7")
    assert data("--duels", "250", "--seed", "7", "--workers", "2") == alone
    assert data("--duels", "250", "--seed", "8")["damage_taken"] != alone["damage_taken"]


def test_a_sheet_comes_from_a_file_and_a_preset_by_its_italian_name(folder):
    (folder / "ada.txt").write_text("Nome: [bold]Ada\nMaestria: 10\nForza: 10\nResistenza: 10\nArma: spada\n")
    assert data("ada.txt", "guardia", "--duels", "40")["wins"]["a"] > 34
    (folder / "[red]x.toml").write_text("mastery = 1")
    assert "[red]x" in simulate("[red]x.toml", "--duels", "4").stdout


def test_one_house_file_is_compared_with_the_defaults_and_two_with_each_other(folder):
    (folder / "one.toml").write_text("training_hits = 1")
    (folder / "six.toml").write_text("training_hits = 6")
    common = ("--duels", "30", "--terms", "training", "--house", "one.toml")
    lengths = [
        {each["name"]: each["matches"][0]["exchanges"]["mean"] for each in data(*common, *more)["houses"]}
        for more in ((), ("--house", "six.toml"))
    ]
    assert [list(each) for each in lengths] == [["Default house values", "one.toml"], ["one.toml", "six.toml"]]
    assert (
        lengths[0]["one.toml"] == lengths[1]["one.toml"] < lengths[0]["Default house values"] < lengths[1]["six.toml"]
    )


def test_a_matrix_plays_each_pair_once_and_adds_up_each_presets_record():
    found = data("--ruleset", "runeforged", "--matrix", "--duels", "10")
    (house,) = found["houses"]
    assert (len(house["matches"]), found["duels"]) == (6, 60)
    archer = sum(each["wins"][side] for each in house["matches"] for side in "ab" if each[side]["preset"] == "archer")
    assert (house["field"]["archer"]["wins"], house["field"]["archer"]["duels"]) == (archer, 30)


def test_each_side_can_have_its_own_level():
    assert data("--level", "random", "--against", "easy", "--duels", "40")["wins"]["b"] > 26


@pytest.mark.parametrize(("language", "heading"), [("en", "Exchanges: median"), ("it", "Scambi: mediana")])
def test_the_table_has_bars_and_the_chart_is_a_png(language, heading):
    printed = simulate("--matrix", "--duels", "4", "--chart", "out.png", "--language", language).stdout
    assert heading in printed
    assert len([line for line in printed.splitlines() if "▒" in line]) == 6
    with Image.open("out.png") as chart:
        assert (0x5B, 0x8D, 0xEF) in {colour for _, colour in chart.getcolors(10_000)}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--ruleset", "mist"], "myst"),
        (["dragon"], "neither a file nor a preset"),
        (["missing.toml"], "missing.toml"),
        (["bad.toml"], "In “bad.toml”"),
        (["--house", "bad.toml"], "In “bad.toml”"),
        (["two.csv"], "holds 2 characters"),
        (["--duels", "0"], "--duels"),
        (["--matrix", "guard"], "no sheets"),
        (["--terms", "distance far"], "far"),
        (["--chart", "nowhere/chart.png"], "a folder that exists"),
    ],
)
def test_bad_input_exits_2_with_its_cause(folder, arguments, reason):
    (folder / "bad.toml").write_text("strength = 99")
    (folder / "two.csv").write_text("name,strength,mastery\nAda,4,4\nBruno,5,5\n")
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_what_a_house_file_adds_can_be_simulated_and_put_on_a_sheet(tmp_path):
    house, sheet = tmp_path / "ours.toml", tmp_path / "ada.txt"
    house.write_text('ruleset = "bannoch"\n[weapons.Katana]\ndamage = 5\n[presets.Ronin]\nweapon = "Katana"')
    sheet.write_text("Arma: katana")
    options = ["--house", str(house), "--duels", "10", "--workers", "1", "--json"]
    result = json.loads(CliRunner().invoke(app, ["simulate", "ronin", str(sheet), *options]).stdout)
    assert (result["duels"], [each["name"] for each in result["houses"]]) == (10, [str(house)])
    assert (
        json.loads(CliRunner().invoke(app, ["sheet", str(sheet), "--house", str(house)]).stdout)["weapon"] == "katana"
    )
