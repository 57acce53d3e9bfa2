"""The baseline: a command that defers, reads and writes one row durably, and posts one message."""

import asyncio
import os

import discord
from sqlalchemy import bindparam, select, update

from bot.store import meta, tables
from bot.store.database import Database

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)
database = Database("sqlite+aiosqlite:///fato.db")

READ = select(tables.meta.c.value).where(tables.meta.c.key == "count")
WRITE = update(tables.meta).where(tables.meta.c.key == "count").values(value=bindparam("count"))


@tree.command()
async def empty(interaction: discord.Interaction, text: str):
    await interaction.response.defer(ephemeral=True, thinking=True)
    async with database.writing() as db:
        await db.execute(WRITE, {"count": str(int(await db.scalar(READ)) + 1)})
    await client.get_partial_messageable(interaction.channel_id).send(text)


async def main():
    await database.open()
    async with database.writing() as db:
        await meta.put(db, "count", "0")
    await client.start(os.environ["DISCORD_TOKEN"])


asyncio.run(main())
