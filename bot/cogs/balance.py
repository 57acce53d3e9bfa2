"""`/fato balance`."""

import asyncio

import discord
from discord import app_commands

from bot.interactions import attachments, suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, Suggestion, choices, suggesting
from bot.lab import card, request
from bot.lab.bench import MOST_DUELS, Bench
from bot.lab.report import Report
from bot.services import Services
from bot.wording import words_for
from rules.lab.players import LEVELS


@suggesting
async def _sheet(call: Call, _: str) -> list[Suggestion]:
    referee = await suggestions.referee_of(call)
    names = await call.read(request.sheet_names, referee.ruleset.key)
    return [*suggestions.presets_of(call.caller.language, referee), *((name, name) for name in names)]


class Balance(FatoCog):
    group = "fato"

    def __init__(self, services: Services, client: discord.Client) -> None:
        super().__init__(services, client)
        self.bench = Bench()

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset, first=_sheet, second=_sheet, terms=suggestions.duel_terms)
    @app_commands.choices(level=choices(*LEVELS))
    async def balance(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        first: Short | None = None,
        second: Short | None = None,
        house: discord.Attachment | None = None,
        level: str = "easy",
        duels: app_commands.Range[int, 10, MOST_DUELS] | None = None,
        terms: Short | None = None,
        seed: app_commands.Range[int, 0, 2**31 - 1] = 0,
    ) -> None:
        async with self.answering(interaction) as call:
            await call.read(request.must_be_fato)
            file = (house.filename, await attachments.text_of(house)) if house else None
            asked = request.Request(
                ruleset=ruleset,
                first=first,
                second=second,
                house=file,
                level=level,
                duels=duels,
                terms=terms or "",
                seed=seed,
            )
            plan, referee = await call.read(request.plan, self.services.config, asked)
            report = Report(words_for(call.caller.language, referee), plan, await self.bench.run(plan))
            await call.reply(await asyncio.to_thread(card.card, report))
