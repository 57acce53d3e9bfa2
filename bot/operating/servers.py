"""Checks what the bot may do in each server, and in each channel that it relies on."""

from collections.abc import Mapping

import discord

from bot.interactions.callers import NEEDED, invite_link
from bot.operating.findings import Findings
from bot.operating.portal import lacking
from bot.store.usage import Usage

#: So many of the channels that are closed to the bot are named.
MOST_NAMED = 5
_IN_A_CHANNEL = NEEDED & ~discord.Permissions(send_messages_in_threads=True)
_IN_A_THREAD = NEEDED & ~discord.Permissions(send_messages=True)


async def check(found: Findings, client: discord.Client, used: dict[int, Usage]) -> None:
    assert client.application_id is not None
    joined = [each async for each in client.fetch_guilds(limit=None, with_counts=False)]
    if not joined:
        found.add("warning", "doctor-no-servers", url=invite_link(client.application_id))
    for listed in joined:
        try:
            guild = await client.fetch_guild(listed.id, with_counts=False)
            await _Server(found, client, guild, used.get(listed.id, Usage())).check()
        except discord.HTTPException as error:
            found.add("warning", "doctor-server-unchecked", name=listed.name, text=str(error)[:200])
    for gone in sorted(used.keys() - {each.id for each in joined}):
        found.add("warning", "doctor-server-left", server=str(gone), url=invite_link(client.application_id, gone))


class _Server:
    def __init__(self, found: Findings, client: discord.Client, guild: discord.Guild, usage: Usage) -> None:
        self.found, self.client, self.guild, self.usage = found, client, guild, usage

    async def check(self) -> None:
        assert self.client.user is not None
        before, me = len(self.found), await self.guild.fetch_member(self.client.user.id)
        channels = {each.id: each for each in await self.guild.fetch_channels()}
        self._check_in_general(me, [each for each in channels.values() if isinstance(each, discord.TextChannel)])
        for channel in self.usage.channels:
            await self._check_in_use(me, channels, channel)
        self._check_roles(me)
        if len(self.found) == before:
            self.found.add("ok", "doctor-server", name=self.guild.name)

    def _check_in_general(self, me: discord.Member, channels: list[discord.TextChannel]) -> None:
        """A channel that is hidden from the bot is taken to be meant so."""
        name, url = self.guild.name, invite_link(self.client.application_id or 0, self.guild.id)
        lacks = {each: lacking(each.permissions_for(me)) for each in channels}
        usable = any(not each for each in lacks.values())
        if missing := lacking(me.guild_permissions):
            self.found.add(
                "warning" if usable else "problem", "doctor-role-lacks", name=name, permission=missing, url=url
            )
        elif channels and not usable:
            self.found.add("problem", "doctor-no-channel", name=name, permission=lacking(discord.Permissions.none()))
        elif closed := [f"#{each}" for each, missing in lacks.items() if missing and "view_channel" not in missing]:
            self.found.add(
                "warning", "doctor-channels-closed", name=name, count=len(closed), text=tuple(closed[:MOST_NAMED])
            )

    async def _check_in_use(
        self, me: discord.Member, channels: Mapping[int, discord.abc.GuildChannel], wanted: int
    ) -> None:
        name, waiting = self.guild.name, self.usage.channels[wanted]
        try:
            channel = channels.get(wanted) or await self.client.fetch_channel(wanted)
        except (discord.Forbidden, discord.NotFound) as error:
            key = "doctor-channel-gone" if isinstance(error, discord.NotFound) else "doctor-channel-hidden"
            self.found.add("problem", key, name=name, channel=str(wanted), count=waiting)
            return
        is_thread = isinstance(channel, discord.Thread)
        governing = channels.get(channel.parent_id if isinstance(channel, discord.Thread) else wanted)
        needed, text = _IN_A_THREAD if is_thread else _IN_A_CHANNEL, f"#{getattr(channel, 'name', wanted)}"
        if missing := lacking(governing.permissions_for(me), needed) if governing else ():
            self.found.add("problem", "doctor-channel-lacks", name=name, text=text, permission=missing, count=waiting)
        elif isinstance(channel, discord.Thread) and channel.locked:
            self.found.add("problem", "doctor-thread-locked", name=name, text=text, count=waiting)

    def _check_roles(self, me: discord.Member) -> None:
        settings, name = self.usage.settings, self.guild.name
        if any(each and not self.guild.get_role(each) for each in (settings.fato_role, settings.staff_role)):
            self.found.add("problem", "doctor-role-gone", name=name)
        fato = self.guild.get_role(settings.fato_role or 0)
        if fato and not (fato.mentionable or me.guild_permissions.mention_everyone):
            self.found.add("warning", "doctor-role-is-silent", name=name, text=fato.name)
