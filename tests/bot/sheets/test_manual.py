import re
from pathlib import Path

from bot.house import files
from bot.rolling import request
from bot.rolling.notation import pools
from bot.sheets.reading import read_sheets
from rules import registry
from rules.core import house
from rules.core.referee import Referee

DOCS, BANNOCH = Path(__file__).parents[3] / "docs", registry.get("bannoch")


def examples(page):
    return re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_manuals_sheets_are_one_character_in_three_formats():
    referee = Referee(BANNOCH)
    read = [each for kind, text in examples("sheets.md") for each in read_sheets(text, f"a.{kind}", referee)]
    assert [(each.name, each.sheet) for each in read] == [("Ada", referee.sheet({"strength": 5, "dexterity": 3}))] * 3


def test_the_manuals_house_rules_and_dice_are_accepted():
    [(_, text)] = examples("house-rules.md")
    values = house.changed_values(BANNOCH, house.read_changes(BANNOCH, files.parse(text, None)[1]))
    assert (values.base_health, values.presets["ronin"].weapon) == (14, "katana")
    table = (DOCS / "house-rules.md").read_text(encoding="utf-8").partition("| write | for |")[2]
    written = [each for row in table.splitlines()[2:11] for each in re.findall("`(.+?)`", row.split("|")[1])]
    assert [bool(list(pools(request.read(each).expression.term))) for each in written] == [True] * 22
