"""`/character`: making and keeping characters."""

import discord
from discord import app_commands

from bot.cards import sheet
from bot.characters import editing, roster
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, routed
from bot.model.character import Character
from bot.model.message import Button, Message, custom_id


async def show_sheet(call: Call, character: Character, heading: str = "") -> None:
    await call.reply(Message(heading, await call.read(roster.card, character)))


class Characters(FatoCog):
    group = "character"

    @property
    def most(self) -> int:
        return self.services.config.limits.characters_per_player

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset, preset=suggestions.preset)
    async def create(
        self, interaction: discord.Interaction, name: Short, ruleset: Short, preset: Short | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            made = await call.at_desk(editing.create, self.most, name, ruleset, preset)
            await show_sheet(call, made, call.words("character-created", name=made.name))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def show(
        self, interaction: discord.Interaction, name: Short | None = None, player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            found = await (call.read(roster.theirs, player.id, name) if player else call.read(roster.mine, name))
            await show_sheet(call, found)

    @app_commands.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.reply(sheet.listing(call.caller.language, await call.read(roster.with_rules)))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def use(self, interaction: discord.Interaction, name: Short) -> None:
        async with self.answering(interaction) as call:
            chosen = await call.write(roster.use, name)
            await call.say("character-chosen", name=chosen.name)

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def delete(self, interaction: discord.Interaction, name: Short) -> None:
        async with self.answering(interaction) as call:
            deleted, change = await call.write(roster.delete, name)
            back = Button(call.words("button-restore"), custom_id("restore", change))
            await call.reply(Message(call.words("character-deleted", name=deleted.name), buttons=[back]))

    @routed("restore")
    async def restore(self, call: Call, change: str) -> None:
        await call.defer()
        restored = await call.write(roster.restore, self.most, int(change))
        await show_sheet(call, restored, call.words("character-restored", name=restored.name))
