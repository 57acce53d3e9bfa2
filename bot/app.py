"""The bot itself. `create_bot` is the project's whole public Python surface."""

import asyncio
import logging
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import config as configuration
from bot.cards.message import PREFIX
from bot.config import Config
from bot.gateway import tree
from bot.gateway.call import Call
from bot.gateway.cog import Handler, explaining
from bot.services import Services

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_A_CENTURY = 100 * 365 * 24 * 3600


def create_bot(config_path: str | Path | None = None) -> commands.Bot:
    """The bot, ready to be started or given to `simcord.run`. It opens its database when it logs in."""
    return Fato(configuration.load(config_path))


class Fato(commands.Bot):
    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.services = Services(self, config)
        self._routes: dict[str, Handler] = {}
        self._life: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        if self._routes:
            self.services.renew(self)
        self._life = asyncio.create_task(self._live())
        await self.services.database.open()
        self._routes = self._routes or await tree.build(self, self.services)
        await tree.sync(self, self.services)

    async def _live(self) -> None:
        """Lasts as long as the bot does, and puts its things away however it is stopped."""
        try:
            await asyncio.sleep(_A_CENTURY)
        finally:
            await self.services.stop()

    async def close(self) -> None:
        if self._life is not None and not self._life.done():
            self._life.cancel()
            await asyncio.wait([self._life])
        await super().close()

    async def on_ready(self) -> None:
        await self.services.start()

    async def on_resumed(self) -> None:
        await self.services.start()

    async def on_disconnect(self) -> None:
        self.services.timekeeper.pause()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons and forms are routed by their ids alone, so none depends on anything in memory."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        prefix, kind, *parts = f"{data['custom_id']}:".split(":")
        if prefix != PREFIX:
            return
        call = Call(self.services, interaction)
        async with explaining(call):
            if handler := self._routes.get(kind):
                await handler(call, *parts[:-1])
            else:
                await call.say("button-is-old")

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._retry_posts(channel.guild)

    async def on_thread_update(self, _: object, thread: discord.Thread) -> None:
        await self._retry_posts(thread.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self._retry_posts(role.guild)

    async def _retry_posts(self, guild: discord.Guild) -> None:
        """A permission may have come back, or a thread been unlocked."""
        await self.services.courier.catch_up(guild.id)


class ShardedFato(Fato, commands.AutoShardedBot):
    """What `fato run` runs: the same bot on as many shards as Discord asks for."""
