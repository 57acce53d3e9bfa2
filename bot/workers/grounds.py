"""A tournament's channel as Discord has it: what the bot may do there, and a thread for each match."""

import discord

from bot.model.tournament import NO_THREADS, Tournament
from bot.workers.pacer import Pacer

FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
UNKNOWN_CHANNEL = 10003


async def _channel(client: discord.Client, channel: int) -> object | None:
    """None if it was deleted. discord.py does not keep an archived thread, so Discord is asked about the rest."""
    try:
        return client.get_channel(channel) or await client.fetch_channel(channel)
    except discord.NotFound as error:
        if error.code != UNKNOWN_CHANNEL:
            raise
        return None


async def is_gone(client: discord.Client, channel: int) -> bool:
    try:
        return await _channel(client, channel) is None
    except discord.Forbidden:
        return False


class Grounds:
    def __init__(
        self, bot: int, pacer: Pacer, guild: discord.Guild, channel: discord.abc.GuildChannel | discord.Thread
    ) -> None:
        self._bot, self._pacer, self._guild, self._channel = bot, pacer, guild, channel
        self._threads: list[discord.Thread] | None = None
        governing = channel.parent if isinstance(channel, discord.Thread) else channel
        allowed = governing.permissions_for(guild.me) if governing and guild.me else discord.Permissions.all()
        wanted = (*FOR_THREADS, "attach_files") if isinstance(channel, discord.TextChannel) else ("attach_files",)
        self.lacks = tuple(each for each in wanted if not getattr(allowed, each))
        self.lacks += () if isinstance(channel, discord.TextChannel) else (NO_THREADS,)

    @classmethod
    async def of(cls, client: discord.Client, pacer: Pacer, tournament: Tournament) -> "Grounds | None":
        """None while the bot is out of the server or cannot reach it, and once the channel is deleted."""
        guild = client.get_guild(tournament.guild)
        channel = await _channel(client, tournament.channel) if guild and not guild.unavailable else None
        if guild and client.user and isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return cls(client.user.id, pacer, guild, channel)
        return None

    async def place_for(self, name: str) -> int:
        """The thread of this name, or the channel itself where there can be none.

        A thread is looked for before it is made, since a crash may have come between making it and saving the match.
        """
        channel = self._channel
        if not isinstance(channel, discord.TextChannel) or set(self.lacks) & set(FOR_THREADS):
            return channel.id
        try:
            return await self._made_before(name) or await self._make(channel, name)
        except discord.Forbidden:
            self.lacks = (FOR_THREADS[0], *self.lacks)
            return channel.id

    async def _made_before(self, name: str) -> int | None:
        if self._threads is None:
            await self._pacer.turn()
            self._threads = await self._guild.active_threads()
        ours = (self._channel.id, self._bot, name, False)
        found = (each for each in self._threads if (each.parent_id, each.owner_id, each.name, each.locked) == ours)
        return next((each.id for each in found), None)

    async def _make(self, channel: discord.TextChannel, name: str) -> int:
        await self._pacer.turn()
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        return (await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)).id
