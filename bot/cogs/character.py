"""`/character`: making and keeping characters."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.cards import sheet
from bot.cards.message import Button, Message, custom_id, embeds_of
from bot.cards.text import markdown_words, plain
from bot.characters import approval, roster
from bot.errors import refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Short, routed
from bot.store import characters, rulebooks, settings
from bot.store.characters import Character
from rules import registry


async def show_sheet(call: Call, character: Character, heading: str = "") -> None:
    async with call.services.database.reading() as db:
        referee = await rulebooks.current(db, character.guild, character.ruleset)
        if not (await settings.get(db, character.guild)).approval:
            character = replace(character, approved=True)
    await call.reply(Message(heading, sheet.card(call.caller.language, referee, character)))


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
            async with approval.desk(self.services, call.caller) as desk:
                made = await roster.create(desk.db, call.caller, self.most, name, registry.find(ruleset).key, preset)
                await desk.tell_staff(made)
            await show_sheet(call, made, call.words("character-created", name=made.name))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def show(
        self, interaction: discord.Interaction, name: Short | None = None, player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                if player is None:
                    found = await roster.mine(db, call.caller, name)
                else:
                    found = await roster.theirs(db, call.caller.guild, player.id, name)
            await show_sheet(call, found)

    @app_commands.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            lines = []
            async with self.services.database.reading() as db:
                owned = await characters.of_player(db, call.caller.guild, call.caller.user) or refuse("no-characters")
                for each in owned:
                    referee = await rulebooks.current(db, each.guild, each.ruleset)
                    words = markdown_words(call.caller.language, referee)
                    parts = [
                        f"**{plain(each.name)}**",
                        words.name("ruleset", "title"),
                        sheet.origin(words, roster.preset_of(referee, each)),
                    ]
                    lines.append(" · ".join([*parts, words("character-in-use")] if each is owned[0] else parts))
            await call.reply(Message(embeds=embeds_of("\n".join(lines))))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def use(self, interaction: discord.Interaction, name: Short) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.writing() as db:
                chosen = await roster.use(db, call.caller, name)
            await call.say("character-chosen", name=chosen.name)

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def delete(self, interaction: discord.Interaction, name: Short) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.writing() as db:
                deleted, change = await roster.delete(db, call.caller, name)
            back = Button(call.words("button-restore"), custom_id("restore", change))
            await call.reply(Message(call.words("character-deleted", name=deleted.name), buttons=[back]))

    @routed("restore")
    async def restore(self, call: Call, change: str) -> None:
        await call.defer()
        async with self.services.database.writing() as db:
            restored = await roster.restore(db, call.caller, self.most, int(change))
        await show_sheet(call, restored, call.words("character-restored", name=restored.name))
