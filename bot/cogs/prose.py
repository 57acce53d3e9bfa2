"""The `/duel` commands that carry prose, and the button that reopens any writing that is not a move's."""

from contextlib import suppress

import discord
from discord import app_commands

from bot import drafting
from bot.cards.form import Form, one
from bot.duels.play import prose, writing
from bot.duels.play.writing import CORRECT, SURRENDER, WRITE, Writing, prose_form
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import DuelOption, FatoCog, Number, Prose, Short, routed
from bot.interactions.refused_prose import keeping_prose
from bot.model.ids import DuelNumber, duel_number
from rules.core.errors import Refusal


class ProseCommands(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter)
    async def write(
        self, interaction: discord.Interaction, text: Prose | None = None, fighter: Short | None = None
    ) -> None:
        async with self.answering(interaction, defer=False) as call:
            if text:
                await self._send(call, Writing(WRITE, {"text": text, "fighter": fighter or ""}))
                return
            async with call.duel().looking() as snapshot:
                author = prose.author_of(snapshot, fighter or "")
            await call.open(prose_form(call.caller, WRITE, snapshot.duel.number, author))

    @routed("add-prose")
    async def add_prose_button(self, call: Call, duel: str) -> None:
        async with call.duel(duel_number(duel)).looking() as snapshot:
            await call.open(writing.form(snapshot, Writing(WRITE, {}, snapshot.duel.number)))

    @routed(WRITE)
    async def write_sent(self, call: Call, duel: str, fighter: str, draft: str) -> None:
        given = {"text": one(call.filled, "text"), "fighter": one(call.filled, "fighter") or fighter}
        await self._send(call, Writing(WRITE, given, duel_number(duel), draft=int(draft)))

    @app_commands.command()
    async def correct(self, interaction: discord.Interaction, entry: Number | None = None) -> None:
        async with self.answering(interaction, defer=False) as call:
            await call.open(await call.duel().read(writing.correction_form, entry))

    @routed(CORRECT)
    async def correct_sent(self, call: Call, duel: str, entry: str, draft: str) -> None:
        given = {"text": one(call.filled, "text"), "entry": entry}
        await self._send(call, Writing(CORRECT, given, duel_number(duel), draft=int(draft)))

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter, duel=suggestions.duel)
    async def surrender(
        self,
        interaction: discord.Interaction,
        text: Prose | None = None,
        fighter: Short | None = None,
        duel: DuelOption | None = None,
    ) -> None:
        given = {"text": text or "", "fighter": fighter or ""}
        await self._send(Call(self.services, interaction), Writing(SURRENDER, given, duel or DuelNumber(0)))

    @routed(SURRENDER)
    async def surrender_sent(self, call: Call, duel: str, _: str, draft: str) -> None:
        given = {key: one(call.filled, key) for key in ("text", "fighter")}
        await self._send(call, Writing(SURRENDER, given, duel_number(duel), draft=int(draft)))

    async def _send(self, call: Call, sent: Writing) -> None:
        await call.defer()
        async with keeping_prose(call, sent):
            await call.duel(sent.duel).change(writing.send, sent)
            await call.say("done")

    @routed(writing.DRAFT)
    async def draft_button(self, call: Call, draft: str) -> None:
        kept = await call.read(drafting.reopen, writing.DRAFT, int(draft), Writing)
        numbers = [] if kept.purpose == CORRECT else await call.read(writing.duels_for, kept)
        kept.draft = int(draft)
        await call.open(await _form_in(call, numbers, kept) or writing.bare_form(call.caller, kept))


async def _form_in(call: Call, duels: list[DuelNumber], kept: Writing) -> Form | None:
    for number in duels:
        with suppress(Refusal):
            return await call.duel(number).read(writing.reopened, kept)
    return None
