"""The `/duel` commands that carry prose, and the button that reopens any writing that is not a move's."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.cards.form import Form, one
from bot.duels import endings, moves, unsent
from bot.duels.unsent import CORRECT, SURRENDER, WRITE, Unsent, prose_form
from bot.errors import refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Number, Prose, Short, routed
from bot.gateway.keeping import keeping
from bot.store import drafts
from rules.core.errors import Refusal


class Writing(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter)
    async def write(
        self, interaction: discord.Interaction, text: Prose | None = None, fighter: Short | None = None
    ) -> None:
        async with self.answering(interaction, defer=False) as call:
            if text:
                await self._send(call, Unsent(WRITE, {"text": text, "fighter": fighter or ""}))
                return
            async with call.looking() as sitting:
                author = moves.author_of(sitting, fighter or "")
            await call.open(prose_form(call.caller, WRITE, sitting.duel.number, author))

    @routed(WRITE)
    async def write_sent(self, call: Call, duel: str, fighter: str, draft: str) -> None:
        given = {"text": one(call.filled, "text"), "fighter": one(call.filled, "fighter") or fighter}
        await self._send(call, Unsent(WRITE, given, int(duel), draft=int(draft)))

    @app_commands.command()
    async def correct(self, interaction: discord.Interaction, entry: Number | None = None) -> None:
        async with self.answering(interaction, defer=False) as call:
            async with call.looking() as sitting:
                original, text = await moves.own_prose(sitting, entry)
            await call.open(prose_form(call.caller, CORRECT, sitting.duel.number, original.entry.number, text))

    @routed(CORRECT)
    async def correct_sent(self, call: Call, duel: str, entry: str, draft: str) -> None:
        given = {"text": one(call.filled, "text"), "entry": entry}
        await self._send(call, Unsent(CORRECT, given, int(duel), draft=int(draft)))

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter, duel=suggestions.duel)
    async def surrender(
        self,
        interaction: discord.Interaction,
        text: Prose | None = None,
        fighter: Short | None = None,
        duel: Number | None = None,
    ) -> None:
        given = {"text": text or "", "fighter": fighter or ""}
        await self._send(Call(self.services, interaction), Unsent(SURRENDER, given, duel or 0))

    @routed(SURRENDER)
    async def surrender_sent(self, call: Call, duel: str, _: str, draft: str) -> None:
        given = {key: one(call.filled, key) for key in ("text", "fighter")}
        await self._send(call, Unsent(SURRENDER, given, int(duel), draft=int(draft)))

    async def _send(self, call: Call, writing: Unsent) -> None:
        await call.defer()
        async with keeping(call, writing):
            async with call.sitting(writing.duel) as sitting:
                await unsent.sent(sitting, writing)
                text, given = writing.text.strip(), writing.given
                if writing.purpose == SURRENDER:
                    endings.surrender(sitting, given["fighter"], text)
                elif not text:
                    refuse("prose-is-empty")
                elif writing.purpose == CORRECT:
                    await moves.correct_prose(sitting, int(given["entry"]), text)
                else:
                    moves.add_prose(sitting, text, given["fighter"])
            await call.say("done")

    @routed(unsent.DRAFT)
    async def draft_button(self, call: Call, draft: str) -> None:
        async with self.services.database.reading() as db:
            kept = await drafts.get(db, call.caller, unsent.DRAFT, int(draft), Unsent) or refuse("button-is-old")
            numbers = [] if kept.purpose == CORRECT else await unsent.duels_for(db, call.caller, kept)
        kept.draft = int(draft)
        await call.open(await _form_in(call, numbers, kept) or unsent.bare_form(call.caller, kept))


async def _form_in(call: Call, duels: list[int], kept: Unsent) -> Form | None:
    for number in duels:
        with suppress(Refusal):
            async with call.looking(number) as sitting:
                return unsent.form(sitting, kept)
    return None
