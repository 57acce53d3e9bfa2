"""`/roll`: dice that belong to no duel."""

import secrets

import discord
from discord import app_commands

from bot.cards import roll
from bot.cards.text import markdown_words
from bot.gateway.cog import FatoCog, Short
from bot.rolling import notation
from bot.rolling.throw import throw
from bot.store import settings


class Roll(FatoCog):
    @app_commands.command()
    async def roll(
        self, interaction: discord.Interaction, dice: Short, reason: Short | None = None, private: bool = False
    ) -> None:
        async with self.answering(interaction) as call:
            caller, expression = call.caller, notation.parse(dice)
            thrown = throw(expression, secrets.choice)
            if private:
                return await call.reply(roll.card(call.words, caller.user, expression, thrown, reason))
            async with self.services.database.reading() as db:
                words = markdown_words((await settings.get(db, caller.guild)).language or caller.server_language)
            await self.services.announce(caller, roll.card(words, caller.user, expression, thrown, reason))
            return await call.say("done")
