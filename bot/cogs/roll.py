"""`/roll`: dice that belong to no duel."""

import secrets

import discord
from discord import app_commands

from bot import servers
from bot.cards import roll
from bot.interactions.cog import FatoCog, Short
from bot.rolling import notation
from bot.rolling.throw import throw
from bot.text import markdown_words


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
            words = markdown_words(await call.read(servers.language))
            await servers.announce(self.services, caller, roll.card(words, caller.user, expression, thrown, reason))
            return await call.say("done")
