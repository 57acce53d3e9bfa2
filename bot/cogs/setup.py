"""`/setup`: a server's roles, language, pace, staff channel and budgets."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import app_commands

from bot import servers, time_zones
from bot.cards import settings as cards
from bot.cards.challenge import pace_name
from bot.characters import pricing, settling
from bot.characters.settling import Settled
from bot.duels.setup import terms
from bot.errors import refuse
from bot.house import in_use
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, Suggestion, choices, routed, suggesting
from bot.model.message import Button, Message, custom_id
from bot.model.settings import Settings
from bot.text import markdown_words

Points = app_commands.Range[int, 0, 1_000_000]


async def change_settings(call: Call, note: str = "", **new: Any) -> None:
    """Saves the changes and shows all the settings, with what changed and a button that takes it back."""
    await _show(call, await call.at_desk(settling.change, **new), note)


async def _show(call: Call, settled: Settled, note: str = "") -> None:
    words, current = call.words, settled.after
    changed = [cards.change(words, each.subject, each.before, each.after) for each in settled.logged]
    lines = [
        f"**{words('settings-title')}**",
        _summary(call, current),
        f"{words.name('changed', 'time_zone')}: {words.quote(current.time_zone)}",
        *cards.about_characters(words, current),
        "",
    ]
    lines += [*(words("settings-changed", change=each) for each in changed), *_consequences(call, settled), note]
    no_healer = [Button(words("button-no-healer"), custom_id("no-healer"))] if current.healer_role else []
    await call.reply(Message("\n".join(lines).strip(), buttons=[*_undo(call, settled), *no_healer]))


def _consequences(call: Call, settled: Settled) -> Iterator[str]:
    words, before, after = call.words, settled.before, settled.after
    if before.staff_channel and not after.staff_channel:
        yield words("settings-channel-removed", channel=f"<#{before.staff_channel}>")
    if after.approval and not before.approval:
        yield words("settings-approval-on")
    if settled.freed:
        yield words("settings-sheets-freed", name=cards.some_of(settled.freed))
    if settled.refused:
        yield words("settings-changes-refused", name=cards.some_of(settled.refused))
    if before.lasting_wounds and not after.lasting_wounds:
        yield words("settings-wounds-off")


def _undo(call: Call, settled: Settled) -> list[Button]:
    logged = settled.logged
    return (
        [Button(call.words("button-house-undo"), custom_id("setup-undo", logged[-1].id, len(logged)))] if logged else []
    )


async def _show_budget(call: Call, settled: Settled, ruleset: str) -> None:
    referee = await call.read(in_use.referee, ruleset)
    words = markdown_words(call.caller.language, referee)
    before, after = settled.before.budgets.get(ruleset), settled.after.budgets.get(ruleset)
    changed = cards.budget_change(words, referee, before, after) if settled.logged else []
    embeds = cards.budget(words, referee, after, await call.read(pricing.overspent, referee))
    told = words("settings-changed", change=" · ".join(changed)) if changed else ""
    await call.reply(Message(told, embeds, _undo(call, settled)))


def _summary(call: Call, current: Settings) -> str:
    words = call.words
    managers = words("settings-managers")
    return (
        words(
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
        + f"\n{words('settings-working', working='yes' if current.working else 'no')}"
    )


@suggesting
async def _time_zones(_: Call, __: str) -> list[Suggestion]:
    return [(name.replace("_", " "), name) for name in time_zones.names()]


class Setup(FatoCog):
    group = "setup"

    @app_commands.command()
    async def roles(
        self,
        interaction: discord.Interaction,
        fato: discord.Role | None = None,
        staff: discord.Role | None = None,
        healer: discord.Role | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            named = {"fato_role": fato, "staff_role": staff, "healer_role": healer}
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
    @app_commands.autocomplete(timezone=_time_zones)
    async def options(
        self,
        interaction: discord.Interaction,
        odds: bool | None = None,
        approval: bool | None = None,
        wounds: bool | None = None,
        working: bool | None = None,
        healing: Points | None = None,
        timezone: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            zone = time_zones.read(timezone) if timezone else None
            given = {
                "odds": odds,
                "approval": approval,
                "lasting_wounds": wounds,
                "working": working,
                "daily_healing": healing,
                "time_zone": zone,
            }
            await change_settings(call, "", **{key: value for key, value in given.items() if value is not None})

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset)
    async def budget(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        points: Points | None = None,
        costs: app_commands.Range[str, 1, 2000] | None = None,
        win: Points | None = None,
        draw: Points | None = None,
        loss: Points | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            key = (await call.read(in_use.house_rules, ruleset, call.default_ruleset)).referee.ruleset.key
            settled = await call.at_desk(settling.set_budget, key, pricing.Asked(points, costs, win, draw, loss))
            await _show_budget(call, settled, key)

    @routed("no-healer")
    async def remove_healer(self, call: Call) -> None:
        await call.defer()
        await change_settings(call, healer_role=None)

    @routed("setup-undo")
    async def undo(self, call: Call, last: str, count: str) -> None:
        await call.defer()
        settled = await call.at_desk(settling.take_back, int(last), int(count))
        if ruleset := cards.changed_budget(settled.before.budgets, settled.after.budgets):
            await _show_budget(call, settled, ruleset)
        else:
            await _show(call, settled)
