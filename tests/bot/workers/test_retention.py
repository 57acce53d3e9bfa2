import pytest
from simcord.backend.serializers import guild_create_payload

from bot.store.tables import metadata
from tests.bot.audit.helpers import exchange

DAY = 24 * 3600


def rows(table, guild):
    """How many rows each table holds of a server."""
    keys = {name: "guild" if "guild" in each.c else "id" for name, each in metadata.tables.items() if name != "meta"}
    counts = {
        name: table.sql(f"SELECT count(*) FROM {name} WHERE {key} = ?", guild)[0][0] for name, key in keys.items()
    }
    return {name: count for name, count in counts.items() if count}


@pytest.fixture
async def played(table):
    await table.duel()
    await exchange(table, "Quetzal strikes.")
    await table.do(table.bruno, "duel surrender")
    return table


async def hear(table, event):
    """SimCord's connection never drops, so the listeners are told directly."""
    for listener in table.env.bot.extra_events[f"on_{event}"]:
        await listener()


async def remove(table):
    table.env.backend.remove_guild(table.guild.id)
    await table.env.settle()


async def test_a_servers_data_goes_thirty_days_after_removal_even_across_a_restart(played):
    other = played.env.create_guild("Elsewhere")
    member = other.add_member(played.env.create_user("eva"))
    await played.do(member, "character create", other.create_text_channel("hall"), name="Eva", ruleset="bannoch")
    kept = rows(played, other.id)
    await remove(played)
    await played.env.advance_time(20 * DAY)
    await played.restart()
    await played.env.advance_time(10 * DAY - 60)
    assert {"duels", "entries", "characters", "changes"} <= set(rows(played, played.guild.id))
    await played.env.advance_time(120)
    assert (rows(played, played.guild.id), rows(played, other.id)) == ({}, kept)
    assert b"Quetzal" not in b"".join(each.read_bytes() for each in played.path.parent.glob("fato.db*"))


async def test_a_removal_while_the_bot_was_offline_counts_from_its_return(played):
    del played.env.backend.guilds[played.guild.id]
    await played.restart()
    await played.env.advance_time(29 * DAY)
    assert rows(played, played.guild.id)["duels"] == 1
    await played.env.advance_time(2 * DAY)
    assert rows(played, played.guild.id) == {}


@pytest.mark.parametrize("offline", [False, True])
async def test_adding_the_bot_back_keeps_everything(played, offline):
    stored = played.env.backend.guilds[played.guild.id]
    await remove(played)
    await played.env.advance_time(29 * DAY)
    stored.channel_ids.clear()
    played.env.backend.guilds[played.guild.id] = stored
    if offline:
        await played.restart()
    else:
        played.env.backend.emit("GUILD_CREATE", guild_create_payload(played.env.backend, stored))
        await played.env.settle()
    await played.env.advance_time(60 * DAY)
    assert played.sql("SELECT removed_at FROM guilds") == [(None,)]
    assert rows(played, played.guild.id)["duels"] == 1


async def test_an_outage_is_not_a_removal(played):
    played.env.backend.emit("GUILD_DELETE", {"id": str(played.guild.id), "unavailable": True})
    await played.env.settle()
    assert played.env.bot.get_guild(played.guild.id).unavailable
    await hear(played, "resumed")
    await played.env.advance_time(60 * DAY)
    assert rows(played, played.guild.id)["duels"] == 1


async def test_nothing_is_deleted_while_discord_is_out_of_reach(played):
    await remove(played)
    await hear(played, "disconnect")
    await played.env.advance_time(40 * DAY)
    assert rows(played, played.guild.id)["duels"] == 1
    await hear(played, "resumed")
    assert rows(played, played.guild.id) == {}
