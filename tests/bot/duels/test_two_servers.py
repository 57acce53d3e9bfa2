"""The same people fight on two servers at once, in duels that have the same numbers."""

import json

import pytest

from tests.bot.audit.helpers import checked, exchange, exported
from tests.bot.table import accepted, reply, tap, text_of
from tests.ids import IDS_FROM

HOUR = 3600


@pytest.fixture
async def servers(table):
    """Rows are counted from 1, so that the second server's duel 1, taken for an id, is the first server's."""
    table.sql("UPDATE sqlite_sequence SET seq = 0 WHERE name = 'duels'")
    both = table, table.next_door()
    for each in both:
        await each.roles()
    return both


@pytest.fixture
async def duels(servers):
    for each in servers:
        await each.duel()
    assert servers[0].sql("SELECT id, number FROM duels") == [(1, 1), (2, 1)]
    return servers


def everything_on(table):
    """All that a server's people see, and all that is stored of its duels and characters."""
    tables = ("duels", "entries", "parts", "characters")
    return table.story, [table.sql(f"SELECT * FROM {each} WHERE guild = ?", table.guild.id) for each in tables]


def status(table):
    return table.sql("SELECT status FROM duels WHERE guild = ?", table.guild.id)[0][0]


async def test_in_any_other_test_a_duels_id_is_not_its_number(table):
    await table.duel()
    assert table.sql("SELECT id, number FROM duels") == [(IDS_FROM + 1, 1)]


async def test_moves_by_command_and_by_button_stay_on_their_server(duels):
    first, second = duels
    before = everything_on(first)
    form = await tap(second.ada, second.prompt, "Attack")
    accepted(await second.ada.submit_modal(form, {"text": "On the second."}))
    await second.move(second.bruno, "parry", "Parried there.")
    assert everything_on(first) == before
    await first.move(first.ada, "attack", "On the first.")
    assert ("On the second." in second.story, "On the first." in second.story) == (True, False)


@pytest.mark.parametrize(
    ("command", "options"),
    [("undo", {"mode": "choose"}), ("undo", {"mode": "again"}), ("overrule", {"outcome": "damage", "damage": 1})],
    ids=str,
)
async def test_going_back_reads_its_own_journal(duels, command, options):
    first, second = duels
    await first.do(first.fato, "fato condition", what="damage", fighter="Ada", value="7", reason="A fall")
    await exchange(first)
    await exchange(first)
    await exchange(second)
    before, answers = everything_on(first), [each.entry.number for each in await second.journal() if each.answer]
    await second.do(second.fato, f"fato {command}", reason="r", **options)
    if status(second) == "frozen":
        await second.do(second.fato, "fato resume")
    (undo,) = [each.entry for each in await second.journal() if each.entry.kind == "undo"]
    assert set(answers[-1:] if command == "overrule" else answers) <= set(undo.withdraws)
    assert (await second.look()).state.fighters["f1"].damage == 0
    assert everything_on(first) == before
    await second.do(second.bruno, "duel surrender")
    assert checked(await exported(second)).fault is None


async def test_each_duel_has_its_own_deadline(servers):
    first, second = servers
    await first.duel(pace="5 h")
    await second.duel(pace="1 h")
    before = everything_on(first)
    await first.env.advance_time(HOUR + 1)
    assert (status(second), second.pings()) == ("frozen", {second.fato_role.id})
    assert everything_on(first) == before
    await first.restart()
    await first.env.advance_time(4 * HOUR)
    assert (status(first), first.pings()) == ("frozen", {first.fato_role.id})


async def test_the_bot_answers_in_the_bout_where_it_is_due(servers):
    first, second = servers
    for each in servers:
        await each.do(each.ada, "duel spar")
    before = everything_on(first)
    await second.move(second.ada, "attack")
    assert [each for each in await second.journal() if each.entry.detail.get("automatic") == "autopilot"]
    assert everything_on(first) == before


async def test_the_audit_gives_a_server_its_own_duel(duels):
    for each, line in zip(duels, ("Steel at dawn.", "Steel at dusk."), strict=True):
        await exchange(each, line)
        await each.do(each.bruno, "duel surrender")
    first, second = duels
    for form in ("json", "html", "markdown"):
        export = await exported(second, form, duel=1)
        assert (b"Steel at dusk." in export, b"Steel at dawn." in export) == (True, False)
    exports = [await exported(each, duel=1) for each in duels]
    assert [checked(each).fault for each in exports] == [None, None]
    assert json.loads(exports[1])["head"] == (await second.journal())[-1].hash != json.loads(exports[0])["head"]
    assert "Steel at dusk." in reply(await second.do(second.staff, "audit show", duel=1, entry=2))
    await first.do(first.ada, "duel challenge", opponent=first.bruno)
    assert "2" in await second.refused(second.staff, "audit export", format="json", duel=2)


async def test_prose_is_corrected_on_its_own_server(duels):
    first, second = duels
    for each in duels:
        await each.move(each.ada, "attack", "She lungs.")
    before = everything_on(first)
    form = await second.slash(second.ada, "duel correct")
    accepted(await second.ada.submit_modal(form, {"text": "She lunges."}))
    assert "She lunges." in second.story
    assert everything_on(first) == before


async def test_a_freeze_is_listed_and_taken_on_its_own_server(duels):
    first, second = duels
    await second.do(second.ada, "duel freeze", reason="A dispute")
    before = everything_on(first)
    accepted(await tap(second.fato, second.prompt, "Take the chair (Fato)"))
    await second.do(second.fato, "fato end", result="draw", reason="r")
    assert (status(second), everything_on(first)) == ("ended", before)
    assert f"/{first.channel.id}/" in text_of((await first.do(first.ada, "duel mine")).response)
    assert f"/{first.channel.id}/" not in text_of((await second.do(second.ada, "duel mine")).response)
