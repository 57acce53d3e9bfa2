"""`/character edit`: forms made from the rule set's fields."""

import discord
from discord import app_commands

from bot import drafting
from bot.cards import sheet_forms
from bot.characters import editing, profiles, roster
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, routed
from bot.model.character import Character
from bot.model.message import Button, Message, custom_id
from rules.core.errors import Refusal


class SheetEditing(FatoCog):
    group = "character"

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def edit(
        self, interaction: discord.Interaction, name: Short | None = None, changes: Short | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            if changes is None:
                character = await call.read(roster.mine, name)
                await self._show(call, character, "edit-choose")
            else:
                result = await call.at_desk(editing.change_by_text, name, changes)
                await self._show_result(call, *result)

    @routed("sheet-page")
    async def open_page(self, call: Call, character: str, page: str, draft: str = "0") -> None:
        await call.open(await call.read(editing.page_form, int(character), page, int(draft)))

    @routed("sheet-edit")
    async def submit_page(self, call: Call, character: str, page: str) -> None:
        await call.defer()
        try:
            result = await call.at_desk(editing.submit_page, int(character), page, call.filled)
        except Refusal as refusal:
            draft = await call.write(drafting.keep, editing.DRAFT, call.filled)
            again = Button(call.words("button-sheet-again"), custom_id("sheet-page", character, page, draft), "primary")
            await call.reply(Message(call.explain(refusal), buttons=[again]))
        else:
            await self._show_result(call, *result)

    async def _show_result(self, call: Call, character: Character, changed: bool) -> None:
        await self._show(call, character, "edit-saved" if changed else "edit-unchanged")

    async def _show(self, call: Call, character: Character, heading: str) -> None:
        profile = await call.read(profiles.of, character)
        await call.reply(sheet_forms.editor(call.caller.language, profile, call.words(heading)))
