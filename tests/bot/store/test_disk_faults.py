"""A failing disk costs nobody their prose, and a broken duel stops no other."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.workers.timekeeper import RETRY
from tests.bot.table import reply, text_of
from tests.ids import IDS_FROM

pytestmark = pytest.mark.usefixtures("no_quick_retries")

PROSE = "A long and careful blow. " * 150


@pytest.fixture(autouse=True)
def short_wait_for_locks(monkeypatch):
    monkeypatch.setattr("bot.store.database.BUSY_SECONDS", 0.01)


@contextmanager
def locked(table):
    with closing(sqlite3.connect(table.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def limit_pages(table, most):
    async with table.services.database.writing() as db:
        await db.exec_driver_sql(f"PRAGMA max_page_count={most}")


async def refused_with_its_prose(table, command, **options):
    before = table.stored()
    result = await table.slash(table.ada, command, text=PROSE, **options)
    assert "could not write to my database, so nothing changed" in reply(result)
    assert PROSE.strip() in reply(result)
    (attached,) = result.response.message.attachments
    assert (await attached.read()).decode().strip() == PROSE.strip()
    assert table.stored() == before


async def test_a_locked_database_returns_the_prose_and_still_answers_what_only_reads(table, logged_errors):
    await table.duel()
    with locked(table):
        await refused_with_its_prose(table, "declare", action="attack")
        await refused_with_its_prose(table, "duel write")
        assert "attack" in (await table.suggestions(table.ada, "declare", "action")).values()
        await table.do(table.ada, "duel status")
    assert len(logged_errors.take()) == 2
    await table.move(table.ada, "attack", PROSE)


async def test_a_full_disk_returns_the_prose(table, logged_errors):
    await table.duel()
    table.sql("VACUUM")
    table.sql("INSERT INTO drafts VALUES (99, 0, 0, 0, 'filler', 0, zeroblob(3800), 1)")
    await limit_pages(table, 1)
    await refused_with_its_prose(table, "declare", action="attack")
    assert "full" in str(logged_errors.take()[0].exc_info[1])
    await limit_pages(table, 10**6)
    await table.move(table.ada, "attack", PROSE)


async def test_a_deadline_that_finds_the_database_locked_passes_soon_after(table, logged_errors):
    await table.duel(pace="1h", silence="safe_move")
    await table.env.advance_time(3500)
    with locked(table):
        await table.env.advance_time(200)
    assert logged_errors.take()
    assert len(await table.journal()) == 1
    await table.env.advance_time(RETRY)
    assert (await table.journal())[-1].entry.detail == {"automatic": "silence"}


async def test_a_clock_that_cannot_start_tries_again(table, logged_errors):
    await table.duel(pace="1h", silence="safe_move")
    # SimCord has no disconnection of its own, and only what its events set off reads its clock.
    table.env.bot.on_guild_update = lambda *_: table.env.bot.on_disconnect()
    table.env.backend.edit_guild(table.guild.id, {"name": "Cut off"})
    await table.env.settle()
    await table.env.advance_time(7200)
    with locked(table):
        table.env.backend.emit("RESUMED", {})
        await table.env.settle()
    assert logged_errors.take()
    await table.env.advance_time(RETRY + 3500)
    assert len(await table.journal()) == 1
    await table.env.advance_time(200)
    assert len(await table.journal()) == 2


async def test_a_broken_duel_stops_neither_the_clock_nor_the_start_nor_another_duel(table, logged_errors):
    await table.duel(pace="1h", silence="safe_move")
    table.channel = table.guild.create_text_channel("second")
    for who in (table.carla, table.dario):
        await table.character(who)
    await table.do(table.carla, "duel challenge", opponent=table.dario, pace="1h", silence="safe_move")
    await table.do(table.dario, "duel accept")
    table.sql("UPDATE duels SET data = x'00' WHERE number = 1")
    await table.restart()
    await table.env.advance_time(3700)
    assert {each.getMessage() for each in logged_errors.take()} == {
        f"The alarm of duel {IDS_FROM + 1} failed; other duels go on."
    }
    assert (await table.journal(2))[-1].entry.detail == {"automatic": "silence"}
    await table.move(table.dario, "attack", "Unhindered.")
    assert "Unhindered." in text_of(table.card)


async def test_a_broken_duel_hides_no_other_from_its_players_lists(table, logged_errors):
    await table.duel()
    table.channel = table.guild.create_text_channel("second")
    await table.character(table.ada, name="Second Ada")
    await table.do(table.ada, "duel challenge", opponent=table.carla, character="Second Ada")
    table.sql("UPDATE duels SET data = x'00' WHERE number = 1")
    assert "Second Ada" in reply(await table.do(table.ada, "duel mine"))
    assert logged_errors.take()


async def test_an_unreadable_post_does_not_hold_up_its_channel(table, logged_errors):
    await table.duel()
    table.env.inject_error("POST", "/channels/*/messages")
    await table.move(table.ada, "attack")
    table.sql("UPDATE posts SET content = x'00' WHERE content IS NOT NULL")
    await table.move(table.bruno, "parry", "Through.")
    assert "Through." in text_of(table.card)
    assert len(logged_errors.take()) == 1
