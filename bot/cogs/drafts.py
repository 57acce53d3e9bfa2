"""The pages of drafts under `/duel mine`, and discarding one."""

from bot import drafting
from bot.cards import story
from bot.duels import overview
from bot.errors import refuse
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.message import File, Message


class Drafts(FatoCog):
    @routed("drafts")
    async def page_button(self, call: Call, mode: str, newest: str) -> None:
        await call.defer()
        await call.reply(await call.read(overview.drafts_from, int(newest), discarding=mode == "discard"))

    @routed("discard")
    async def discard_button(self, call: Call, draft: str) -> None:
        await call.defer()
        text = (await call.write(drafting.discard, int(draft))).text
        # A slip of the thumb must not cost anyone their prose.
        embeds = story.quoted(text, call.caller.name) if text else []
        await call.reply(Message(call.words("draft-discarded", prose="yes" if text else "no"), embeds))

    @routed("drafts-out")
    async def take_out_button(self, call: Call) -> None:
        """Hands over all their drafts as a file, and deletes them only once that has arrived."""
        await call.defer()
        kept = (await call.read(drafting.written))[::-1] or refuse("no-drafts-left")
        file = File("drafts.txt", "\n\n* * *\n\n".join(each.text or each.action for each in kept).encode())
        if await call.reply(Message(call.words("drafts-taken-out", count=len(kept)), files=[file])):
            await call.write(drafting.discard_all, [each.kept.id for each in kept])
