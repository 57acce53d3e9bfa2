"""`/roll`: dice that belong to no duel."""

import secrets

import discord
from discord import app_commands

from bot import servers
from bot.characters import rolls
from bot.interactions import suggestions
from bot.interactions.cog import FatoCog, Short


class Roll(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(character=suggestions.character)
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: Short,
        reason: Short | None = None,
        private: bool = False,
        character: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            language = call.caller.language if private else await call.read(servers.language)
            card = await call.read(rolls.rolled, rolls.Typed(dice, reason or "", character), language, secrets.choice)
            if private:
                await call.reply(card)
            else:
                await servers.announce(self.services, call.caller, card)
                await call.say("done")
