"""`/contest`."""

import discord
from discord import app_commands

from bot.duels import contests
from bot.gateway import suggestions
from bot.gateway.cog import FatoCog, Short, choices
from bot.store import rulebooks, settings


class Contests(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset)
    @app_commands.choices(method=choices("summed", "feeding"))
    async def contest(
        self,
        interaction: discord.Interaction,
        contestants: app_commands.Range[str, 1, 1200],
        rounds: app_commands.Range[int, 1, 10] = 1,
        method: str = "summed",
        ruleset: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            caller = call.caller
            async with self.services.database.reading() as db:
                referee = await rulebooks.current(db, caller.guild, contests.ruleset_for(ruleset))
                language = (await settings.get(db, caller.guild)).language or caller.server_language
            await self.services.announce(
                caller, contests.run(referee, caller, language, contestants, rounds, method == "feeding")
            )
            await call.say("done")
