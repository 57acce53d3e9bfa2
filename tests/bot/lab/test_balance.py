import asyncio
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.lab import bench, worker
from bot.lab.plan import House, Match, Plan, referee_for
from bot.lab.report import Report
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.lab.bouts import Corner
from tests.bot.table import reply


@pytest.fixture(autouse=True)
def full_priority(monkeypatch):
    """On a machine that is busy with other tests, a worker that gives way would take minutes."""
    monkeypatch.setattr(bench, "NICENESS", 0)


def plan(duels, level="random"):
    corner = Corner("Swordsman", referee_for("sfida", "", House("")).preset(), level)
    return Plan(ruleset="sfida", houses=[House("")], matches=[Match(0, corner, corner)], duels=duels)


def rates(text, name):
    return [float(each) for each in re.findall(rf"(?m)^{name} +([\d.]+) ", text)]


async def test_a_fato_gets_a_table_and_a_chart_of_all_presets(table):
    await table.roles()
    result = await table.do(table.fato, "fato balance", ruleset="sfida", duels=10)
    said = reply(result)
    assert all(rates(said, name) for name in ("Swordsman", "Archer", "Knight", "Lancer", "Rogue"))
    assert "Exchanges: median" in said
    (chart,) = (each for message in (result.response, *result.followups) for each in message.message.attachments)
    assert Image.open(BytesIO(await chart.read())).format == "PNG"


async def test_a_house_file_is_compared_with_todays_values_on_a_players_character(table):
    await table.roles()
    await table.character(table.ada, "sfida", name="A```da")
    house = ("frail.toml", b"[presets.archer]\nhealth = 1\nranged = 0\n")
    options = {"ruleset": "sfida", "first": "a```DA", "second": "archer", "house": house, "duels": 60}
    said = reply(await table.do(table.fato, "fato balance", **options))
    today, frail = rates(said, "A'''da")
    assert today + 10 < frail
    assert said.count("```") == 4
    assert "A```da" in await table.suggestions(table.fato, "fato balance", "first", ruleset="sfida")
    assert not await table.suggestions(table.bruno, "fato balance", "first", ruleset="sfida")


async def test_bad_requests_are_refused_with_the_reason(table):
    await table.roles()
    assert "Fato role" in await table.refused(table.ada, "fato balance")
    for options, reason in (
        ({"first": "swordsmen"}, "swordsman"),
        ({"duels": 30_000}, "at most 2,000 for each"),
        ({"terms": "with feeling"}, "with feeling"),
        ({"house": ("x.toml", b"quiet_rounds = 1")}, "x.toml"),
    ):
        assert reason in await table.refused(table.fato, "fato balance", **options)


async def test_one_run_goes_at_a_time_and_gives_what_one_process_would():
    lab, small = bench.Bench(), plan(21)
    first, second = await asyncio.gather(lab.run(small), lab.run(small), return_exceptions=True)
    assert first == [small.play(small.matches[0], range(21))]
    assert second.problems[0].key == "lab-busy"


async def test_a_cancelled_run_leaves_no_process_and_frees_the_bench(monkeypatch):
    spawn, spawned, lab = bench._spawn, [], bench.Bench()
    monkeypatch.setattr(bench, "_spawn", lambda: spawned.append(spawn()) or spawned[-1])
    running = asyncio.create_task(lab.run(plan(30_000, "hard")))
    await asyncio.sleep(0)
    running.cancel()
    await asyncio.wait([running])
    assert spawned
    assert all(each.wait(30) for each in spawned)
    monkeypatch.setattr(bench, "SECONDS", 0.0)
    with pytest.raises(Refusal, match="lab-too-slow"):
        await lab.run(plan(10))


def test_a_run_that_is_out_of_time_reports_the_duels_that_it_played(monkeypatch):
    ticks = iter(range(100))
    monkeypatch.setattr(worker, "monotonic", lambda: next(ticks))
    tallies = worker.play(worker.Share(plan(500), 0, 1, 4))
    assert "after 6 of 500 duels" in Report(words_for("en"), plan(500), tallies).method
