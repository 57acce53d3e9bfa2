"""Reads from an interaction who sent it, and what they and the bot may do where it came from."""

from functools import partial
from typing import Literal

import discord

from bot.model.caller import Caller

#: What the bot cannot do without.
NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True)
#: All that it asks for when it is invited. A tournament uses the rest for its matches and its picture.
ASKED = NEEDED | discord.Permissions(create_public_threads=True, attach_files=True)


def invite_link(application: int, guild: int | None = None) -> str:
    if guild is None:
        return discord.utils.oauth_url(application, permissions=ASKED)
    return discord.utils.oauth_url(application, permissions=ASKED, guild=discord.Object(guild))


def language_of(locale: discord.Locale | None) -> str:
    return "it" if locale in (None, discord.Locale.italian) else "en"


def roles_of(user: discord.User | discord.Member) -> frozenset[int]:
    return frozenset(role.id for role in user.roles) if isinstance(user, discord.Member) else frozenset()


def has_no_bot_user(interaction: discord.Interaction) -> bool:
    """Whether the server installed the commands alone. The gateway lists every server that has the bot."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def caller_of(interaction: discord.Interaction) -> Caller:
    user, guild = interaction.user, interaction.guild
    return Caller(
        guild=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        user=user.id,
        name=user.display_name,
        language=language_of(interaction.locale),
        server_language=language_of(
            guild.preferred_locale if guild and not guild.unavailable else interaction.guild_locale
        ),
        nonce=str(interaction.id),
        roles=roles_of(user),
        manages_server=interaction.permissions.manage_guild,
        bot_lacks=_lacks(interaction),
        closed_thread=_closed_thread(interaction),
        may_write_in=partial(_may_write_in, interaction),
        may_read=partial(_may_read, interaction),
    )


def _to_write_in(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"


def _lacks(interaction: discord.Interaction) -> tuple[str, ...]:
    needed = ("view_channel", _to_write_in(interaction.channel), "embed_links")
    return tuple(name for name in needed if not getattr(interaction.app_permissions, name))


def _closed_thread(interaction: discord.Interaction) -> Literal["", "private", "locked"]:
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return ""
    if thread.locked:
        return "locked"
    # The gateway tells of a private thread only while the bot is in it, and never of one that is archived.
    unheard_of = thread.guild.get_thread(thread.id) is None and not (thread.archived or thread.guild.unavailable)
    return "private" if thread.is_private() and thread.me is None and unheard_of else ""


def _may_write_in(interaction: discord.Interaction, channel_id: int) -> bool:
    """For another channel it goes by the roles that the bot knows of, and gives the benefit of any doubt."""
    if channel_id == interaction.channel_id:
        return bool(getattr(interaction.permissions, _to_write_in(interaction.channel)))
    guild, member = interaction.guild, interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild and guild.get_role(guild.id) else None
    if channel is None or not isinstance(member, discord.Member):
        return True
    try:
        return bool(getattr(channel.permissions_for(member), _to_write_in(channel)))
    except discord.ClientException:
        return True


def _may_read(interaction: discord.Interaction, channel_id: int) -> bool:
    """For another channel any doubt is a no: the bot is not told who is in a private thread, or of an archived one."""
    if channel_id == interaction.channel_id:
        return interaction.permissions.read_message_history
    guild, member = interaction.guild, interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild and guild.get_role(guild.id) else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    try:
        allowed = channel.permissions_for(member)
    except discord.ClientException:
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads
    return allowed.view_channel and allowed.read_message_history and not is_private
