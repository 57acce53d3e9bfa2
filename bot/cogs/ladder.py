"""`/ladder`, and staff's buttons under it."""

import discord
from discord import app_commands

from bot.cards import ladder as cards
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Number, Short, routed
from bot.model.message import Button, Message, custom_id
from bot.tournaments import ladder as ladders


async def _page(call: Call, ruleset: str | None = None, season: int | None = None, skipping: int = 0) -> Message:
    found, referee, current = await call.read(ladders.asked_for, call.services.config, ruleset, season)
    is_staff = current.is_staff(call.caller)
    if found is None:
        return cards.switched_off(call.caller.language, is_staff=is_staff)
    return cards.page(call.caller, found, referee, skipping, is_staff=is_staff)


class Ladder(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset)
    async def ladder(
        self, interaction: discord.Interaction, ruleset: Short | None = None, season: Number | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            await call.reply(await _page(call, ruleset, season))

    @routed("ladder-page")
    async def turn_page(self, call: Call, ruleset: str, season: str, skipping: str) -> None:
        await call.turn_page(_page(call, ruleset, int(season), int(skipping)))

    @routed("ladder-switch")
    async def switch(self, call: Call, on: str) -> None:
        await call.defer()
        await call.write(ladders.switch, on=on == "1")
        await call.reply(await _page(call))

    @routed("season-ask")
    async def ask_about_season(self, call: Call, season: str) -> None:
        await call.read(ladders.must_be_staff)
        start = Button(call.words("button-season-new"), custom_id("season-start", season), "danger")
        await call.reply(Message(call.words("season-question", season=season), buttons=[start]))

    @routed("season-start")
    async def start_season(self, call: Call, season: str) -> None:
        await call.defer()
        await call.write(ladders.new_season, int(season))
        back = Button(call.words("button-season-back"), custom_id("season-back", season))
        await call.reply(Message(call.words("season-started", season=season), buttons=[back]))

    @routed("season-back")
    async def take_season_back(self, call: Call, season: str) -> None:
        await call.defer()
        await call.write(ladders.take_season_back, int(season))
        await call.say("season-taken-back", season=str(int(season) - 1))
