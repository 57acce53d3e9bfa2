"""People's names, for embeds: there a mention can show as a bare id."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import discord
from msgspec.structs import replace

from bot.model.message import Message
from bot.now import HOUR, now
from bot.text import plain

_MENTION = re.compile(r"(?<!\\)<@!?([0-9]{1,20})>")
#: So many names are remembered, each for so long.
REMEMBERED, FRESH_FOR = 5000, HOUR
#: For one message, so many names are asked of Discord, within so many seconds. The rest show as ids.
MOST_ASKED, PATIENCE = 25, 2


class _Known(NamedTuple):
    #: Empty if Discord knows nobody by that id.
    name: str
    at: float


class Directory:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: dict[tuple[int, int], _Known] = {}

    def note(self, guild: int, user: int, name: str) -> None:
        self._known.pop((guild, user), None)
        self._known[guild, user] = _Known(name, now())
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]

    async def names(self, guild: int, users: Sequence[int]) -> dict[int, str]:
        unknown = [user for user in dict.fromkeys(users) if not self._is_fresh(guild, user)]
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*(self._ask(guild, user) for user in unknown[:MOST_ASKED]))
        return {user: known.name for user in users if (known := self._known.get((guild, user))) and known.name}

    async def named(self, guild: int, message: Message) -> Message:
        """Prose, which has an author, stays as it was written."""
        users = [int(user) for each in message.embeds if not each.author for user in _MENTION.findall(each.text)]
        if not users:
            return message
        names = await self.names(guild, users)

        def name(mention: re.Match[str]) -> str:
            return plain(names[int(mention[1])]) if int(mention[1]) in names else f"ID `{mention[1]}`"

        embeds = [each if each.author else replace(each, text=_MENTION.sub(name, each.text)) for each in message.embeds]
        return replace(message, embeds=embeds)

    def _is_fresh(self, guild: int, user: int) -> bool:
        known = self._known.get((guild, user))
        return known is not None and now() - known.at < FRESH_FOR

    async def _ask(self, guild: int, user: int) -> None:
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            self.note(guild, user, await self._fetch(guild, user))

    async def _fetch(self, guild: int, user: int) -> str:
        """Their name on the server or, if they have left it, their own."""
        if server := self._client.get_guild(guild):
            with suppress(discord.NotFound):
                return (await server.fetch_member(user)).display_name
        with suppress(discord.NotFound):
            return (await self._client.fetch_user(user)).display_name
        return ""
