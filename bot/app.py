"""The bot itself. `create_bot` is the project's whole public Python surface."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot import config as configuration
from bot import tree
from bot.cards import operator
from bot.cards.form import unstamped
from bot.config import Config
from bot.duels import records, results, wounds
from bot.interactions import messages
from bot.interactions.call import Call
from bot.interactions.callers import has_no_bot_user, invite_link
from bot.interactions.cog import Handler, explaining
from bot.model.message import PREFIX
from bot.services import Services
from bot.tournaments import following, ladder
from bot.workers.crew import Crew

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_A_CENTURY = 100 * 365 * 24 * 3600
#: How many seconds a bot that is stopping gives the interactions that it has begun.
GRACE = 10
#: The command and the button that work even in a server that the bot is not in.
_ALWAYS = ("privacy", "erase")


def create_bot(config_path: str | Path | None = None) -> commands.Bot:
    """The bot, ready to be started or given to `simcord.run`. It opens its database when it logs in."""
    return FatoBot(configuration.load(config_path))


class _Tree(app_commands.CommandTree["FatoBot"]):
    async def interaction_check(self, interaction: discord.Interaction["FatoBot"], /) -> bool:
        self.client.take_in_hand()
        data: Any = interaction.data
        return not await self.client.asks_to_be_invited(interaction, data["name"])

    async def on_error(
        self, interaction: discord.Interaction["FatoBot"], error: app_commands.AppCommandError, /
    ) -> None:
        """Answers what fails before any cog has it, such as a command from another release."""
        call = Call(self.client.services, interaction)
        said = call.explain(error)
        if interaction.type is not discord.InteractionType.autocomplete:
            await call.reply(said)


class FatoBot(commands.Bot):
    #: How many posts and edits may start in a second. A simulated Discord needs no limit.
    requests_per_second: ClassVar[int | None] = None

    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.services = Services(config)
        self.workers = Crew(self.services, self, self.requests_per_second)
        results.listen(self.services, records.keep, wounds.carry, following.follow, ladder.follow)
        results.guard(self.services, following.before_reopening)
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._routes: dict[str, Handler] = {}
        self._life: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        if self._routes:
            self.workers.renew()
        self._life = asyncio.create_task(self._live())
        await self.workers.open()
        self._routes = self._routes or await tree.build(self, self.services)
        await tree.sync(self, self.services)

    async def _live(self) -> None:
        """Lasts as long as the bot does, and puts its things away however it is stopped."""
        try:
            await asyncio.sleep(_A_CENTURY)
        finally:
            await self.workers.stop()

    async def close(self) -> None:
        if self._life is not None and not self._life.done():
            self._life.cancel()
            await asyncio.wait([self._life])
        await super().close()

    def take_in_hand(self) -> None:
        """Notes that the current task is answering an interaction."""
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)

    async def asks_to_be_invited(self, interaction: discord.Interaction, name: str) -> bool:
        """Answers with the invite link, if the server has the commands but no bot user that could post."""
        if name in _ALWAYS or not has_no_bot_user(interaction):
            return False
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
            return True
        call, link = Call(self.services, interaction), invite_link(interaction.application_id, interaction.guild_id)
        about = operator.lines(call.words, self.services.config.operator)
        await call.reply("\n".join([f"⚠️ {call.words('bot-is-not-here', url=link)}", *about]))
        return True

    async def on_ready(self) -> None:
        await self.workers.start()

    async def on_resumed(self) -> None:
        await self.workers.start()

    async def on_disconnect(self) -> None:
        self.workers.timekeeper.pause()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons and forms are routed by their ids alone, so none depends on anything in memory."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        prefix, kind, *parts = f"{unstamped(data['custom_id'])}:".split(":")
        if prefix != PREFIX:
            return
        self.take_in_hand()
        if await self.asks_to_be_invited(interaction, kind):
            return
        call = Call(self.services, interaction)
        async with explaining(call):
            if handler := self._routes.get(kind):
                await handler(call, *parts[:-1])
            else:
                await call.say("button-is-old")

    async def on_message(self, message: discord.Message, /) -> None:
        """A reply to a card may be a move. There are no prefix commands to look for."""
        if self.user is not None:
            self.take_in_hand()
            await messages.created(self.services, message, self.user.id)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        if self.user is not None:
            self.take_in_hand()
            await messages.edited(self.services, edit.message, self.user.id)

    async def on_raw_message_delete(self, gone: discord.RawMessageDeleteEvent) -> None:
        self.take_in_hand()
        await messages.deleted(self.services, gone.channel_id, [gone.message_id])

    async def on_raw_bulk_message_delete(self, gone: discord.RawBulkMessageDeleteEvent) -> None:
        self.take_in_hand()
        await messages.deleted(self.services, gone.channel_id, gone.message_ids)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """discord.py would go on listing a private thread that the bot was put out of."""
        if thread.is_private():
            thread.me = None
            thread.guild._remove_thread(thread)

    # After each of these a permission may be back, a thread opened, or the bot invited again.

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.workers.courier.catch_up(thread.guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.workers.courier.catch_up(channel.guild.id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        """Raw, because discord.py forgets a thread once it is archived."""
        await self.workers.courier.catch_up(thread.guild_id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self.workers.courier.catch_up(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """With no members intent, Discord tells the bot only of itself."""
        await self.workers.courier.catch_up(member.guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.workers.courier.catch_up(guild.id)


class ShardedFatoBot(FatoBot, commands.AutoShardedBot):
    """What `fato run` runs: the same bot on as many shards as Discord asks for.

    The duels' clock runs only while every shard is connected. discord.py's plain `ready`, `resumed` and
    `disconnect` do not say which shard they mean, and `ready` does not come again for one shard's new session.
    """

    #: Discord allows 50. The rest is room for requests that arrive closer together than they left.
    requests_per_second = 46

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self._connected: set[int] = set()
        self._stopping = False
        self._connection.parsers["READY"] = partial(self._begin_session, self._connection.parsers["READY"])

    def _begin_session(self, parse: Callable[[Any], None], ready: Any) -> None:
        """Drops the servers that removed the bot since the last session. discord.py's sharded client keeps them."""
        listed = {int(each["id"]) for each in ready["guilds"]}
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                self._connection.parsers["GUILD_DELETE"]({"id": guild.id})
        parse(ready)

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %s. Shards: %s.", self.user, len(self.guilds), self.shard_count)

    async def on_resumed(self) -> None:
        """See `on_shard_resumed`."""

    async def on_shard_connect(self, shard: int) -> None:
        self._connected.add(shard)
        if self._stopping:
            return
        if len(self._connected) == self.shard_count:
            await self.workers.start()
        else:
            await self.workers.catch_up()

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self.workers.timekeeper.pause()

    async def close(self) -> None:
        """Stops taking interactions, answers those in hand, and only then puts its things away."""
        if not self._stopping:
            self._stopping = True
            await asyncio.gather(*(each.disconnect() for each in self.shards.values()), return_exceptions=True)
            # A handler of a gateway event may be using the database too, as one is just after connecting.
            handlers = {each for each in asyncio.all_tasks() if each.get_name().startswith("discord.py: on_")}
            if busy := (self._in_hand | handlers) - {asyncio.current_task()}:
                await asyncio.wait(busy, timeout=GRACE)
            for task in busy:
                task.cancel()
        await super().close()
