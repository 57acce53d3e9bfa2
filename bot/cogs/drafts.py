"""The pages of drafts under `/duel mine`, and discarding one."""

from bot import drafting
from bot.cards import story
from bot.duels import overview
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.message import Message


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
