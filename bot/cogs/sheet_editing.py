"""`/character edit`: forms made from the rule set's fields."""

import discord
from discord import app_commands

from bot.cards import sheet_forms
from bot.cards.form import Filled, one
from bot.cards.message import Button, Message, custom_id
from bot.characters import approval, editing, roster
from bot.errors import refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Short, routed
from bot.store import drafts, rulebooks
from bot.store.characters import Character
from rules.core.errors import Refusal

DRAFT = "sheet-page"


class SheetEditing(FatoCog):
    group = "character"

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def edit(
        self, interaction: discord.Interaction, name: Short | None = None, changes: Short | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            if changes is None:
                async with self.services.database.reading() as db:
                    character = await roster.mine(db, call.caller, name)
                await self._show(call, character, "edit-choose")
            else:
                async with approval.desk(self.services, call.caller) as desk:
                    result = await editing.change_by_text(desk, await roster.mine(desk.db, call.caller, name), changes)
                await self._show_result(call, *result)

    @routed("sheet-page")
    async def open_page(self, call: Call, character: str, page: str, draft: str = "0") -> None:
        async with self.services.database.reading() as db:
            found = await editing.own(db, call.caller, int(character))
            referee = await rulebooks.current(db, found.guild, found.ruleset)
            typed = await drafts.get(db, call.caller, DRAFT, int(draft), Filled)
        if page not in (sheet_forms.IDENTITY, *sheet_forms.pages(referee)):
            refuse("button-is-old")
        await call.open(sheet_forms.page_form(call.caller.language, referee, found, page, typed or {}))

    @routed("sheet-edit")
    async def submit_page(self, call: Call, character: str, page: str) -> None:
        await call.defer()
        try:
            async with approval.desk(self.services, call.caller) as desk:
                found = await editing.own(desk.db, call.caller, int(character))
                if page == sheet_forms.IDENTITY:
                    typed = {key: one(call.filled, key) for key in ("name", "portrait")}
                    result = await editing.change_identity(desk, found, typed)
                else:
                    fields = (await desk.referee(found.ruleset)).sheet_fields
                    result = await editing.change_fields(desk, found, sheet_forms.submitted(fields, call.filled))
        except Refusal as refusal:
            async with self.services.database.writing() as db:
                draft = await drafts.keep(db, call.caller, DRAFT, call.filled)
            again = Button(call.words("button-sheet-again"), custom_id("sheet-page", character, page, draft), "primary")
            await call.reply(Message(call.explain(refusal), buttons=[again]))
        else:
            await self._show_result(call, *result)

    async def _show_result(self, call: Call, character: Character, changed: bool) -> None:
        await self._show(call, character, "edit-saved" if changed else "edit-unchanged")

    async def _show(self, call: Call, character: Character, heading: str) -> None:
        async with self.services.database.reading() as db:
            referee = await rulebooks.current(db, character.guild, character.ruleset)
        await call.reply(sheet_forms.editor(call.caller.language, referee, character, call.words(heading)))
