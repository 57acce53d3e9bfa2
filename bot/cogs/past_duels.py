"""The buttons that list a character's past duels, and open one."""

import asyncio

from bot.audit import access, exporting
from bot.cards import profile
from bot.characters import profiles
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.ids import duel_number
from bot.model.message import Message
from bot.text import link, markdown_words


async def _page(call: Call, character: int, skipping: int) -> Message:
    found, page, more = await call.read(profiles.past_duels, character, skipping)
    turns = {"page-newest": 0} if skipping else {}
    turns |= {"page-older": skipping + len(page)} if more else {}
    return profile.past_duels(call.caller.language, found, page, turns)


class PastDuels(FatoCog):
    @routed("past-duels")
    async def first_page(self, call: Call, character: str) -> None:
        await call.defer()
        await call.reply(await _page(call, int(character), 0))

    @routed("past-page")
    async def another_page(self, call: Call, character: str, skipping: str) -> None:
        await call.turn_page(_page(call, int(character), int(skipping)))

    @routed("past-duel")
    async def open_duel(self, call: Call, number: str) -> None:
        """Gives the whole story as a page, since its channel may be gone or long scrolled past."""
        await call.defer()
        dossier = await call.read(access.dossier, duel_number(number), or_own=True)
        duel, files = dossier.duel, await asyncio.to_thread(exporting.export, dossier, "html")
        words = markdown_words(call.caller.language, dossier.referee, duel.names)
        told = words("past-duel", number=number, who=tuple(duel.seats), url=link(duel.guild, duel.channel))
        result = words.phrase(duel.result_phrase) if duel.ending else ""
        for index, each in enumerate(files):
            await call.reply(Message("" if index else f"{told}\n{result}", files=[each]))
