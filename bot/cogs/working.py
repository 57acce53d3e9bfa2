"""The button that shows a card's working, on a server that keeps it off the cards."""

from bot.duels import overview
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.ids import duel_number


class Working(FatoCog):
    @routed("working")
    async def working_button(self, call: Call, duel: str, first: str, last: str) -> None:
        await call.defer()
        await call.reply(await call.duel(duel_number(duel)).read(overview.working, int(first), int(last)))
