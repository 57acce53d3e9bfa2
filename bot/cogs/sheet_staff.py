"""`/character review`, `heal` and `award`: what staff do to other people's characters."""

import discord
from discord import app_commands

from bot.cards import approval as cards
from bot.cards.form import Box, Form, one
from bot.characters import approval, awarding, healing
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Number, Reason, Short, routed
from bot.model.character import Character
from bot.model.message import custom_id

AT_ONCE = 5
MAX_REASON = 500


class SheetStaff(FatoCog):
    group = "character"

    @app_commands.command()
    async def review(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            waiting = await call.read(approval.waiting)
            for each in waiting[:AT_ONCE]:
                await self._show(call, each)
            if not waiting:
                await call.say("approval-none")
            elif len(waiting) > AT_ONCE:
                await call.say("approval-more", count=len(waiting) - AT_ONCE)

    async def _show(self, call: Call, character: Character, heading: str = "") -> None:
        request = await call.read(approval.request, character)
        request.content = heading
        await call.reply(request)

    @routed("sheet-approve")
    async def approve(self, call: Call, character: str, fingerprint: str) -> None:
        await self._answer(call, int(character), fingerprint, None)

    @routed("sheet-doubt")
    async def ask_why(self, call: Call, character: str, fingerprint: str) -> None:
        found = await call.read(approval.under_review, int(character))
        if cards.fingerprint(found) != fingerprint:
            return await self._show(call, found, call.words("approval-has-changed"))
        box = Box("reason", call.words("approval-reason"), long=True, required=True, most=MAX_REASON)
        return await call.open(Form(custom_id("sheet-send-back", character, fingerprint), found.name, [box]))

    @routed("sheet-send-back")
    async def send_back(self, call: Call, character: str, fingerprint: str) -> None:
        await self._answer(call, int(character), fingerprint, one(call.filled, "reason"))

    async def _answer(self, call: Call, character: int, fingerprint: str, objection: str | None) -> None:
        is_private = await call.defer_to_edit()
        found, seen = await call.at_desk(approval.answer, character, fingerprint, objection)
        if seen and is_private:
            verdict = approval.verdict(call.caller, approved=objection is None)
            await call.edit(cards.answered(call.caller.language, await call.read(approval.request, found), verdict))
        elif seen:
            await call.say("approval-done", verdict="yes" if objection is None else "no", name=found.name)
        else:
            await self._show(call, found, call.words("approval-has-changed"))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def heal(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        name: Short | None = None,
        amount: Number | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            character, healed = await call.write(healing.heal, player.id, name, amount)
            await call.say("heal-done", name=character.name, amount=healed, left=character.wounds)

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.character)
    async def award(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        amount: app_commands.Range[int, -100_000, 100_000],
        reason: Reason,
        name: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            character, px = await call.at_desk(awarding.award, player.id, name, amount, reason)
            await call.say("award-done", name=character.name, amount=px)
