"""`/help`."""

import discord
from discord import app_commands

from bot.interactions.cog import FatoCog, choices
from bot.model.message import Message, embeds_of


class Help(FatoCog):
    @app_commands.command(name="help")
    @app_commands.choices(topic=choices("playing", "moderating", "managing"))
    async def help_(self, interaction: discord.Interaction, topic: str = "playing") -> None:
        async with self.answering(interaction, defer=False) as call:
            await call.reply(
                Message(embeds=embeds_of(call.words(f"help-{topic}"), title=call.words.name("choice", topic)))
            )
