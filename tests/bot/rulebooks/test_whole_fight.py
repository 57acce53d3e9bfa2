"""The fantasy rulebook, from its upload to the offline check of a fight of two against two."""

import json

from typer.testing import CliRunner

from bot import rulebook_files
from bot.cli import app
from rules.book import review
from tests.bot.audit.helpers import exported
from tests.bot.rulebooks.helpers import FANTASY, install, last, quick_trials, send
from tests.bot.table import accepted, reply, tap, text_of

DEADLIER = FANTASY.replace("duration = 2\ndamage = 2", "duration = 2\ndamage = 20").replace(
    "points = 11", "points = 12"
)


async def due(table):
    seen = await table.look()
    return [seen.names[each.fighter] for each in seen.pending]


async def until_the_turn_of(table, name):
    while name not in (names := await due(table)):
        await table.move(getattr(table, names[0].lower()), "pass")


async def fighter(table, name):
    seen = await table.look()
    return next(each for each in seen.state.fighters.values() if seen.names[each.id] == name)


async def test_two_against_two_through_a_new_version_a_restart_and_an_undo(table, monkeypatch, tmp_path):
    monkeypatch.setattr(review, "DUELS", 24)
    await table.roles()
    report = accepted(await send(table, FANTASY))
    assert all(each in reply(report) for each in ("A sample exchange", "1d20 [", "Knight: ", "A typical duel lasts"))
    assert not table.sql("SELECT * FROM rulebook_files")
    accepted(await tap(table.admin, last(report), "Save"))

    await table.duel("embers", ("mage", "cleric"))
    await table.do(table.fato, "fato hold", on=False)
    for who, preset, side in ((table.carla, "knight", "Ada"), (table.dario, "rogue", "Bruno")):
        await table.character(who, "Braci", preset)
        await table.do(table.fato, "fato admit", player=who, side=side, reason="Help arrives")

    await until_the_turn_of(table, "Ada")
    await table.move(table.ada, "fireball")
    assert await due(table) == ["Bruno", "Dario"]
    assert "mana\N{NO-BREAK SPACE}9/15" in text_of(table.prompt)
    await table.move(table.dario, "take")
    await table.move(table.bruno, "take")
    bruno, dario = await fighter(table, "Bruno"), await fighter(table, "Dario")
    assert (bruno.timers, dario.timers) == ({"burning": 2}, {"burning": 2})
    assert "burning (2 turns)" in text_of(table.prompt)
    flames = min(bruno.damage, dario.damage)
    assert 6 <= flames <= 11

    with quick_trials():
        assert "version 2" in reply(await install(table, DEADLIER))
    await table.restart()
    await until_the_turn_of(table, "Bruno")
    assert (await fighter(table, "Bruno")).damage == flames + 2
    hurt = (await fighter(table, "Dario")).damage
    await table.move(table.bruno, "heal", text="Light runs over [Dario].")
    dario = await fighter(table, "Dario")
    assert dario.damage < hurt
    assert not dario.conditions

    await table.do(table.fato, "fato undo", mode="choose", reason="He meant to heal himself")
    assert ((await fighter(table, "Dario")).damage, await due(table)) == (hurt, ["Bruno"])
    if (await table.look()).duel.freeze:
        await table.do(table.fato, "fato resume")
    await table.move(table.bruno, "heal")
    assert "Bruno regains" in table.story
    seen = await table.finish(prefer=("spark", "attack", "take"))
    assert seen.duel.ending.winner

    export = await exported(table)
    opening = json.loads(json.loads(export)["entries"][0]["body"])["detail"]
    assert rulebook_files.of_opening(opening).text == FANTASY
    (tmp_path / "duel.json").write_bytes(export)
    assert CliRunner().invoke(app, ["verify", str(tmp_path / "duel.json")]).exit_code == 0

    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert (await table.look()).referee.ruleset.text == DEADLIER
