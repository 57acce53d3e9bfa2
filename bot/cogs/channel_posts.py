"""Posts that are already in the channel: *Use as my action*, and the buttons under a question about one."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.cards.questions import OPEN_FORM
from bot.duels.play import replies
from bot.errors import refuse
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.interactions.giving import give, reopen
from bot.interactions.messages import prose_of
from bot.model.heard import Source
from bot.model.ids import duel_number
from bot.model.order import Order
from bot.model.snapshot import Snapshot
from rules.core.errors import Refusal


def _source_of(message: discord.Message, user: int) -> Source:
    """A member's own message, or anyone's that a proxy such as Tupperbox or PluralKit sent through a webhook."""
    if message.author.id == user:
        return Source(message.channel.id, message.id)
    # A bot's answer to a command comes through a webhook too.
    if message.webhook_id is None or message.interaction_metadata is not None:
        refuse("not-your-message")
    return Source(message.channel.id, message.id, message.author.name)


async def _duel_here(call: Call) -> Snapshot | None:
    with suppress(Refusal):
        async with call.duel().looking() as snapshot:
            return snapshot
    return None


class ChannelPosts(FatoCog):
    def context_menus(self) -> list[app_commands.ContextMenu]:
        return [app_commands.ContextMenu(name="Use as my action", callback=self.use_as_action)]

    async def use_as_action(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async with self.answering(interaction, defer=False) as call:
            source = _source_of(message, call.caller.user)
            text = prose_of(message, self.client.user.id if self.client.user else 0) or refuse("prose-is-empty")
            if snapshot := await _duel_here(call):
                replies.must_be_unplayed(snapshot, message.id)
            await reopen(call, Order(text=text))
            # After the form is open, since a form cannot wait for the writer.
            if snapshot and snapshot.started and replies.takes_part(snapshot, call.caller.user):
                with suppress(Refusal):
                    await call.duel(snapshot.duel.number).change(replies.claim, source, text)

    @routed("post")
    async def answer_button(self, call: Call, duel: str, message: str, question: str, answer: str) -> None:
        async with call.duel(duel_number(duel)).looking() as snapshot:
            order = replies.answered(snapshot, int(message), int(question), answer)
        await (reopen if answer == OPEN_FORM else give)(call, order)
