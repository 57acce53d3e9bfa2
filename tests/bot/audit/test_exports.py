import csv
import io
import json
import re
import zipfile
from html.parser import HTMLParser
from typing import get_args

import discord
import pytest
from markdown_it import MarkdownIt

from bot.audit import markdown, packing, spreadsheet
from bot.audit.reading import notices
from bot.journal.entries import Entry, Kind, Record
from bot.wording import words_for
from rules.core.wording import LANGUAGES
from tests.bot.audit.helpers import checked, exchange, exported, files, ruled_duel
from tests.bot.table import reply

PROSE = '=1+1; <script>alert("x")</script> **bold** _so_ &amp; perché\n# Title\n- item\n1. one\n    code\n===\n![i](http://a.example/i.png)'
NAME = "=<b>*Ada*</b>"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def all(self, tag):
        return [attrs for each, attrs in self.tags if each == tag]


def rendered(source):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(source))


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


async def test_what_people_wrote_stays_text_in_every_format(table):
    await table.roles()
    await table.character(table.ada, name=NAME)
    await table.character(table.bruno)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await exchange(table, PROSE, "1/2")
    await table.do(table.fato, "fato end", result="draw", reason="<img src=x> `code`")

    page = Page((await exported(table, "html")).decode())
    assert PROSE.replace("**bold** _so_", "bold so") in page.text
    assert b"<strong>bold</strong> <em>so</em>" in await exported(table, "html")
    assert NAME in page.text
    assert not {"script", "b", "img", "link"} & {tag for tag, _ in page.tags}
    assert all(each["href"].startswith("#") for each in page.all("a"))

    story = rendered((await exported(table, "markdown")).decode())
    assert all(" ".join(line.split()) in story.text for line in (*PROSE.splitlines(), NAME, "<img src=x> `code`"))
    assert not {"script", "b", "img", "a", "ol", "pre"} & {tag for tag, _ in story.tags}
    assert len(story.all("h1")) == 1

    data = await exported(table, "csv")
    assert data.startswith(b'\xef\xbb\xbf"Entry";"Time (UTC)";')
    assert [row["Prose"] for row in rows_of(data) if row["Prose"]] == [f"'{PROSE}", "'1/2"]
    assert not [cell for row in rows_of(data) for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]

    assert json.loads(await exported(table))["entries"][1]["enclosed"]["prose"]["content"] == PROSE


@pytest.mark.parametrize("text", ["+39", "-x", "@a", " =A1", "\tx", "007", "3/4", "12:30", "1e5", "50%"])
def test_a_cell_that_a_spreadsheet_would_reinterpret_is_marked_as_text(text):
    assert spreadsheet.text_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Ada 3/4", "3 colpi", "e", "…", ""])
def test_an_ordinary_cell_is_left_alone(text):
    assert spreadsheet.text_cell(text) == text


@pytest.mark.parametrize(
    "text", ["---", "+ a", "2) b", "~~c~~", "> d", "[e]: /f", "a \\* b", "<http://g.example>", "```"]
)
def test_a_line_of_markdown_renders_as_itself(text):
    page = rendered(markdown.escaped(text))
    assert ([tag for tag, _ in page.tags], page.text.strip()) == (["p"], text)


async def test_the_page_tells_the_story_with_its_working_chart_and_rulings(table):
    await ruled_duel(table)
    records = await table.journal()
    found = await files(await table.do(table.staff, "audit export"))
    page = Page(found["duel-1.html"].decode())
    classes = {int(each["id"][1:]): each["class"].split() for each in page.all("article")}
    assert list(classes) == [each.entry.number for each in records]
    ruled = [each.entry.number for each in records if each.entry.saw_dice is not None]
    assert [number for number, names in classes.items() if "ruling" in names] == ruled
    gone = {number for each in records for number in each.entry.withdraws}
    assert {number for number, names in classes.items() if "withdrawn" in names} == gone
    assert len(page.all("details")) == sum(bool(event.rolls) for each in records for event in each.events)
    assert re.search(r"\+ 2 Fato ‹Fato #3›.*#3: clio, before the dice: “High ground”", page.text, re.DOTALL)
    assert "‹sheet›" in page.text
    seen = await table.look()
    for fighter, line in zip(
        sorted(seen.referee.view(seen.state).fighters, key=lambda each: each.id), page.all("polyline"), strict=False
    ):
        assert line["points"].startswith("0.00,0.0 ")
        assert line["points"].endswith(f" 100.00,{100 - 100 * fighter.health / fighter.full:.1f}")


async def test_an_italian_reader_gets_italian_files(table):
    await ruled_duel(table)
    table.locales[table.staff.id] = discord.Locale.italian.value
    found = await files(await table.do(table.staff, "audit export", format="csv"))
    rows = rows_of(found["duello-1.csv"])
    assert rows[2]["Decisione del Fato"] == "clio, prima del tiro: «High ground»"
    assert b'<html lang="it">' in await exported(table, "html")


@pytest.mark.parametrize(("limit", "said"), [(20_000, "zipped"), (3000, "parts")])
async def test_an_export_over_the_limit_is_zipped_or_split_and_loses_nothing(table, monkeypatch, limit, said):
    await ruled_duel(table)
    whole = await exported(table)
    monkeypatch.setattr(packing, "MAX_FILE", limit)
    result = await table.do(table.staff, "audit export", format="json")
    parts = await files(result)
    assert said in reply(result)
    assert all(len(each) <= limit for each in parts.values())
    assert zipfile.ZipFile(io.BytesIO(b"".join(parts[name] for name in sorted(parts)))).read("duel-1.json") == whole


async def test_staff_verify_an_attached_export(table, honest_bytes):
    await table.roles()
    assert checked(honest_bytes).fault is None
    assert "✅" in reply(await table.do(table.staff, "audit verify", file=("duel.json", honest_bytes)))
    forged = honest_bytes.replace(b"at dawn", b"at dusk")
    assert "first bad entry is #4" in reply(await table.do(table.staff, "audit verify", file=("duel.json", forged)))
    assert "cut short" in await table.refused(table.staff, "audit verify", file=("duel.json", honest_bytes[:999]))


async def test_a_duel_that_has_not_begun_has_nothing_to_export(table):
    await table.roles()
    assert "No duel" in await table.refused(table.staff, "audit export")
    await table.character(table.ada)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert "not begun" in await table.refused(table.staff, "audit export", duel=1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_kind_of_entry_has_wording(kind, language):
    detail = {"cause": "dispute", "on": True}
    entry = Entry(format=1, duel="d", number=1, previous="", at=0, kind=kind, fighter="f1", detail=detail)
    assert not [each for each in notices(words_for(language), Record(entry)) if each.startswith("entry-")]
