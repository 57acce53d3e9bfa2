"""What a duel keeps and drops as it freezes, resumes, ends and reopens."""

import json
import re

import pytest

from tests.bot.table import buttons, text_of

HOUR = 3600


def stored(table):
    return json.loads(table.sql("SELECT data FROM duels WHERE number = 1")[0][0])


async def test_a_duel_that_ends_while_frozen_drops_its_freeze_and_reopens_running(duel):
    table = duel
    await table.move(table.ada, "attack")
    await table.do(table.bruno, "duel freeze", reason="A dispute")
    await table.do(table.fato, "fato end", result="draw", reason="r")
    assert (stored(table)["status"], stored(table)["freeze"]) == ("ended", None)
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert any(label.startswith("Parry") for label in buttons(table.card))


@pytest.mark.parametrize(
    ("command", "options"), [("undo", {"mode": "choose"}), ("overrule", {"outcome": "miss"})], ids=str
)
async def test_a_duel_is_not_reopened_while_its_character_fights_elsewhere(duel, command, options):
    table, yard = duel, duel.guild.create_text_channel("yard")
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    await table.do(table.bruno, "duel surrender")
    await table.character(table.carla)
    await table.do(table.ada, "duel challenge", yard, opponent=table.carla)
    await table.do(table.carla, "duel accept", yard)
    said = await table.refused(table.fato, f"fato {command}", reason="r", **options)
    assert "Ada" in said
    await table.do(table.carla, "duel surrender", yard)
    await table.do(table.fato, f"fato {command}", reason="r", **options)


async def test_a_freeze_at_the_last_minute_leaves_a_quarter_of_the_pace(duel):
    table = duel
    await table.env.advance_time(48 * HOUR - 60)
    await table.do(table.bruno, "duel freeze", reason="r")
    await table.do(table.bruno, "duel resume")
    deadline = int(re.search(r"<t:(\d+):R>", text_of(table.prompt))[1])
    assert deadline - table.env.now().timestamp() == pytest.approx(12 * HOUR, abs=1)


async def test_a_fato_who_comes_late_takes_the_settling_back_from_the_players(duel):
    table = duel
    await table.do(table.bruno, "duel freeze", reason="r")
    await table.env.advance_time(48 * HOUR + 1)
    assert "Close as abandoned" in buttons(table.prompt)
    await table.do(table.fato, "fato take")
    assert "Close as abandoned" not in buttons(table.prompt)
    await table.do(table.fato, "fato leave")
    assert "still waiting" in await table.refused(table.ada, "duel abandon")
