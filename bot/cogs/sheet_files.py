"""`/character import` and `/character export`."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot import drafting
from bot.cards import import_preview, sheet_forms
from bot.cards.form import one
from bot.characters import exporting, importing
from bot.cogs.character import show_sheet
from bot.errors import refuse
from bot.house import in_use
from bot.interactions import attachments, suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Prose, Short, choices, routed
from bot.model.message import Button, Message, custom_id
from bot.sheets import writing
from bot.sheets.batch import Batch, Source
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.phrases import say
from rules.core.reading import Problems, at_line

PASTED = "import-text"


async def _must_be_members(call: Call, batch: Batch) -> None:
    """A mistyped or rounded id would give a character to nobody."""
    guild, problems = call.interaction.guild, Problems()
    assert guild is not None
    for player, line in {each.player: each.line for each in reversed(batch.sheets)}.items():
        try:
            plays = player in (None, call.caller.user) or not (await guild.fetch_member(player or 0)).bot
        except discord.NotFound:
            plays = False
        if not plays:
            problems[:0] = at_line(line, [say("import-not-a-member", text=str(player))])
    problems.refuse()


class SheetFiles(FatoCog):
    group = "character"

    @property
    def most(self) -> int:
        return self.services.config.limits.characters_per_player

    @app_commands.command(name="import")
    @app_commands.autocomplete(ruleset=suggestions.ruleset)
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: Prose | None = None,
        ruleset: Short | None = None,
        name: Short | None = None,
        player: discord.User | None = None,
    ) -> None:
        async with self.answering(interaction, defer=bool(file or text)) as call:
            key = await call.read(in_use.named, ruleset)
            source = Source(text or "", ruleset=key, name=name, player=player.id if player else None)
            if file and text:
                refuse("import-one-source")
            if file:
                await self._preview(call, replace(source, filename=file.filename), await attachments.bytes_of(file))
            elif text:
                await self._preview_pasted(call, source)
            else:
                await call.open(sheet_forms.import_form(words_for(call.caller.language), source))

    @routed("import-paste")
    async def paste(self, call: Call, ruleset: str, player: str) -> None:
        await call.defer()
        text, name = one(call.filled, "text"), one(call.filled, "name").strip()
        await self._preview_pasted(call, Source(text, "", ruleset or None, name or None, int(player or 0) or None))

    @routed("import-again")
    async def again(self, call: Call, draft: str) -> None:
        source = await call.read(drafting.reopen, PASTED, int(draft), Source)
        await call.open(sheet_forms.import_form(words_for(call.caller.language), source))

    async def _preview_pasted(self, call: Call, source: Source) -> None:
        """Text that is refused is kept, to be corrected in a form."""
        try:
            await self._preview(call, source)
        except Refusal as refusal:
            draft = await call.write(drafting.keep, PASTED, source)
            again = Button(call.words("button-sheet-again"), custom_id("import-again", draft), "primary")
            await call.reply(Message(call.explain(refusal), buttons=[again]))

    async def _preview(self, call: Call, source: Source, file: bytes | None = None) -> None:
        usual = await call.read(in_use.usual, call.default_ruleset)
        batch = await call.read(importing.understand, source, usual, file)
        replaced = await call.read(importing.replaced, batch, self.most)
        referee = await call.read(in_use.referee, batch.ruleset)
        purses = await call.read(importing.priced, batch, replaced)
        await _must_be_members(call, batch)
        draft = await call.write(drafting.keep, importing.DRAFT, batch)
        await call.reply(import_preview.card(call.caller.language, referee, batch, replaced, purses, draft))

    @routed("import-save")
    async def save(self, call: Call, draft: str) -> None:
        await call.defer()
        saved = await call.at_desk(importing.save, int(draft), self.most)
        told = call.words("import-done", count=len(saved))
        if len(saved) == 1:
            await show_sheet(call, saved[0], told)
        else:
            await call.reply(f"{told} {call.words('approval-asked')}" if any(each.waits for each in saved) else told)

    @routed("import-cancel")
    async def cancel(self, call: Call, draft: str) -> None:
        await call.defer()
        await call.write(importing.spend, int(draft))
        await call.say("import-cancelled")

    @app_commands.command()
    @app_commands.rename(kind="format", everyone="roster")
    @app_commands.choices(kind=choices(*writing.FORMATS))
    @app_commands.autocomplete(name=suggestions.character, everyone=suggestions.ruleset)
    async def export(
        self,
        interaction: discord.Interaction,
        name: Short | None = None,
        kind: str = "toml",
        everyone: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            count, files = await call.read(exporting.files, name, kind, everyone)
            for index, each in enumerate(files):
                await call.reply(Message("" if index else call.words("export-done", count=count), files=[each]))
