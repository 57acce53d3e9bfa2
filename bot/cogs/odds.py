"""`/odds`."""

import asyncio

import discord
from discord import app_commands

from bot.cards import odds
from bot.gateway import suggestions
from bot.gateway.cog import FatoCog, Number, Short


class Odds(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.fighter, duel=suggestions.duel)
    async def odds(
        self, interaction: discord.Interaction, fighter: Short | None = None, duel: Number | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            async with call.looking(duel) as sitting:
                # A large fight has hundreds of variations to weigh.
                card = await asyncio.to_thread(odds.card, sitting, fighter)
            await call.reply(card)
