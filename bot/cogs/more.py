"""The “More” button of a prompt."""

from bot.cards import more
from bot.duels.play import orders
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.ids import duel_number
from bot.model.order import Order


class More(FatoCog):
    @routed("more")
    async def more_button(self, call: Call, duel: str, seen: str) -> None:
        await call.defer()
        async with call.duel(duel_number(duel)).looking() as snapshot:
            due, unasked = orders.due_for(snapshot, call.caller.user), orders.unasked_for(snapshot, call.caller.user)
            if due or not unasked:
                # It is refused for whatever would refuse a move from the same card.
                orders.decision_for(snapshot, Order(seen=int(seen), fighter=due[0].fighter if due else ""))
            orders.must_be_playable(snapshot)
            message = more.card(snapshot, due, unasked)
        await call.reply(message)
