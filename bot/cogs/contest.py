"""`/contest`."""

import discord
from discord import app_commands

from bot import servers
from bot.duels.play import contests
from bot.interactions import suggestions
from bot.interactions.cog import FatoCog, Short, choices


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
            referee, language = await call.read(contests.referee_for, ruleset), await call.read(servers.language)
            card = contests.run(referee, call.caller, language, contestants, rounds, method == "feeding")
            await servers.announce(self.services, call.caller, card)
            await call.say("done")
