"""`/privacy erase`, and the events that start and stop the count to deleting a server's data."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.audit import erasure
from bot.errors import refuse
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.message import Button, Message, custom_id
from bot.now import now
from bot.services import Services
from bot.workers.retention import Retention

#: Seconds for which a confirmation holds. An old one would erase more than it listed.
CONFIRM_WITHIN = 15 * 60


class Privacy(FatoCog):
    group = "privacy"

    @app_commands.command()
    async def erase(self, interaction: discord.Interaction, person: discord.User | None = None) -> None:
        async with self.answering(interaction) as call:
            user = person.id if person else call.caller.user
            held = await call.read(erasure.holdings, user)
            question = call.words(
                "erasure-question",
                person=f"<@{user}>",
                characters=held.characters,
                duels=held.duels,
                open=held.open_duels,
            )
            token = await call.write(erasure.ask, user)
            confirm = Button(call.words("button-erase"), custom_id("erase", user, int(now()), token), "danger")
            await call.reply(Message(question, buttons=[confirm]))

    @routed("erase")
    async def confirm(self, call: Call, user: str, asked_at: str, token: str = "0") -> None:
        await call.defer()
        if now() > int(asked_at) + CONFIRM_WITHIN:
            refuse("erasure-is-old")
        wiped = await erasure.erase(self.services, call.caller, int(user), int(token))
        await call.say("erasure-done" if wiped else "erasure-done-but-log")


class Removals(FatoCog):
    def __init__(self, services: Services, client: discord.Client) -> None:
        super().__init__(services, client)
        self.retention = Retention(services, client)

    async def cog_unload(self) -> None:
        await self.retention.stop()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def connected(self, _shard: int | None = None) -> None:
        await self.retention.start()

    @commands.Cog.listener("on_disconnect")
    async def disconnected(self) -> None:
        self.retention.pause()

    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_guild_join")
    async def removed_or_added(self, guild: discord.Guild) -> None:
        await self.retention.review(guild.id)
