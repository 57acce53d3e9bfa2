"""`/setup`: a server's roles, language, pace and staff channel."""

from typing import Any

import discord
from discord import app_commands

from bot import servers
from bot.cards.challenge import pace_name
from bot.duels.setup import terms
from bot.errors import refuse
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, choices
from bot.model.settings import Settings


async def change_settings(call: Call, note: str = "", **new: Any) -> None:
    """Saves the changes and shows all the settings."""
    current = await call.write(servers.change_settings, **new)
    await call.reply(f"**{call.words('settings-title')}**\n{_summary(call, current)}\n{note}".strip())


def _summary(call: Call, current: Settings) -> str:
    words = call.words
    managers = words("settings-managers")
    return words(
        "settings-summary",
        fato=f"<@&{current.fato_role}>" if current.fato_role else managers,
        staff=f"<@&{current.staff_role}>" if current.staff_role else managers,
        channel=f"<#{current.staff_channel}>" if current.staff_channel else "—",
        language=f"choice-{current.language or call.caller.server_language}",
        pace=pace_name(words, current.pace),
        odds="yes" if current.odds else "no",
        approval="yes" if current.approval else "no",
        wounds="yes" if current.lasting_wounds else "no",
    )


class Setup(FatoCog):
    group = "setup"

    @app_commands.command()
    async def roles(
        self,
        interaction: discord.Interaction,
        fato: discord.Role | None = None,
        staff: discord.Role | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            named = {"fato_role": fato, "staff_role": staff}
            if any(role and role.is_default() for role in named.values()):
                refuse("role-is-everyone")
            silent = fato and not fato.mentionable and not interaction.app_permissions.mention_everyone
            note = call.words("role-cannot-be-pinged") if silent else ""
            await change_settings(call, note, **{key: role.id for key, role in named.items() if role})

    @app_commands.command()
    @app_commands.choices(language=choices("it", "en"))
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        async with self.answering(interaction) as call:
            await change_settings(call, language=language)

    @app_commands.command()
    @app_commands.autocomplete(pace=suggestions.pace)
    async def pace(self, interaction: discord.Interaction, pace: Short) -> None:
        async with self.answering(interaction) as call:
            await change_settings(call, pace=terms.read_pace(pace))

    @app_commands.command()
    async def channel(self, interaction: discord.Interaction, staff: discord.TextChannel | None = None) -> None:
        async with self.answering(interaction) as call:
            servers.must_manage(call.caller)
            if staff is not None:
                allowed = staff.permissions_for(staff.guild.me)
                if lacking := tuple(
                    each for each in ("view_channel", "send_messages", "embed_links") if not getattr(allowed, each)
                ):
                    refuse("bot-lacks-permissions", permission=lacking)
            await change_settings(call, staff_channel=staff.id if staff else None)

    @app_commands.command()
    async def options(
        self,
        interaction: discord.Interaction,
        odds: bool | None = None,
        approval: bool | None = None,
        wounds: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            given = {"odds": odds, "approval": approval, "lasting_wounds": wounds}
            await change_settings(call, "", **{key: value for key, value in given.items() if value is not None})
