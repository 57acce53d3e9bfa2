"""`/help`."""

import discord
from discord import app_commands

from bot.cards import operator
from bot.interactions.cog import FatoCog, choices
from bot.model.message import Message, embeds_of


class Help(FatoCog):
    @app_commands.command(name="help")
    @app_commands.choices(topic=choices("playing", "moderating", "managing"))
    async def help_(self, interaction: discord.Interaction, topic: str = "playing") -> None:
        async with self.answering(interaction, defer=False) as call:
            about = "\n".join(operator.lines(call.words, self.services.config.operator))
            text = f"{call.words(f'help-{topic}')}\n\n{about}".strip()
            await call.reply(Message(embeds=embeds_of(text, title=call.words.name("choice", topic))))
