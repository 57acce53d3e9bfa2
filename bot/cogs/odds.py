"""`/odds`."""

import asyncio

import discord
from discord import app_commands

from bot.cards import odds
from bot.interactions import suggestions
from bot.interactions.cog import DuelOption, FatoCog, Short


class Odds(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.fighter, duel=suggestions.duel)
    async def odds(
        self, interaction: discord.Interaction, fighter: Short | None = None, duel: DuelOption | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            async with call.duel(duel).looking() as snapshot:
                # A large fight has hundreds of variations to weigh.
                card = await asyncio.to_thread(odds.card, snapshot, fighter)
            await call.reply(card)
