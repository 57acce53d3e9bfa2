"""`/character`: making and keeping characters."""

import discord
from discord import app_commands

from bot.cards import profile
from bot.characters import editing, profiles, roster
from bot.errors import refuse
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, routed
from bot.model.character import Character
from bot.model.message import Button, Message, custom_id


async def show_sheet(call: Call, character: Character, heading: str = "") -> None:
    await call.reply(profile.card(call.caller.language, await call.read(profiles.of, character), heading))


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
            found = await call.read(profiles.of, made)
            is_ready = not made.waits and not (found.purse and found.purse.left < 0)
            heading = call.words("character-created" if is_ready else "character-saved", name=made.name)
            await call.reply(profile.card(call.caller.language, found, heading))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def show(
        self, interaction: discord.Interaction, name: Short | None = None, player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            found = await (call.read(roster.looked_up, player.id, name) if player else call.read(roster.mine, name))
            await show_sheet(call, found)

    @routed("sheet-why")
    async def why(self, call: Call, character: str) -> None:
        await call.defer()
        found = await call.read(profiles.of, await call.read(profiles.by_id, int(character)))
        if not found.is_privy:
            refuse("reason-is-private")
        await call.reply(profile.card(call.caller.language, found))

    @app_commands.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.reply(profile.listing(call.caller.language, await call.read(profiles.of_caller)))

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
