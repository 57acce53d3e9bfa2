"""`/character review` and `/character heal`: what staff do to other people's characters."""

import discord
from discord import app_commands

from bot.cards import approval as cards
from bot.cards.form import Box, Form, one
from bot.cards.message import custom_id
from bot.characters import approval, healing
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Number, Short, routed
from bot.store import rulebooks
from bot.store.characters import Character

AT_ONCE = 5
MAX_REASON = 500


class SheetStaff(FatoCog):
    group = "character"

    @app_commands.command()
    async def review(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                waiting = await approval.waiting(db, call.caller)
            for each in waiting[:AT_ONCE]:
                await self._show(call, each)
            if not waiting:
                await call.say("approval-none")
            elif len(waiting) > AT_ONCE:
                await call.say("approval-more", count=len(waiting) - AT_ONCE)

    async def _show(self, call: Call, character: Character, heading: str = "") -> None:
        async with self.services.database.reading() as db:
            referee = await rulebooks.current(db, character.guild, character.ruleset)
        request = cards.request(call.caller.language, referee, character)
        request.content = heading
        await call.reply(request)

    @routed("sheet-approve")
    async def approve(self, call: Call, character: str, seal: str) -> None:
        await self._answer(call, int(character), seal, None)

    @routed("sheet-doubt")
    async def ask_why(self, call: Call, character: str, seal: str) -> None:
        async with self.services.database.reading() as db:
            found = await approval.under_review(db, call.caller, int(character))
        if cards.seal(found) != seal:
            return await self._show(call, found, call.words("approval-has-changed"))
        box = Box("reason", call.words("approval-reason"), long=True, required=True, most=MAX_REASON)
        return await call.open(Form(custom_id("sheet-send-back", character, seal), found.name, [box]))

    @routed("sheet-send-back")
    async def send_back(self, call: Call, character: str, seal: str) -> None:
        await self._answer(call, int(character), seal, one(call.filled, "reason"))

    async def _answer(self, call: Call, character: int, seal: str, objection: str | None) -> None:
        await call.defer()
        async with approval.desk(self.services, call.caller) as desk:
            found = await approval.under_review(desk.db, call.caller, character)
            if seen := cards.seal(found) == seal:
                await (
                    approval.approve(desk, found) if objection is None else approval.send_back(desk, found, objection)
                )
        if seen:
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
            async with self.services.database.writing() as db:
                character, healed = await healing.heal(db, call.caller, player.id, name, amount)
            await call.say("heal-done", name=character.name, amount=healed, left=character.wounds)
