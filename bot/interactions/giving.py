"""Takes an order from an interaction to its form, or to the move and its private confirmation."""

import asyncio
from functools import partial

from bot.cards import move_form
from bot.duels.play import forms, moves
from bot.duels.play.orders import WhichFighter
from bot.errors import Scoped
from bot.interactions.call import Call
from bot.interactions.refused_prose import keeping_prose
from bot.model.message import Button, Message, custom_id
from bot.model.order import Order
from rules.core.errors import Refusal


async def give(call: Call, order: Order, *, one_tap: bool = False) -> None:
    """Opens the move's form, unless it has its prose already or needs none."""
    async with keeping_prose(call, order):
        if not (order.text or order.direct):
            form = await call.duel(order.duel).read(forms.for_move, order)
            if form is not None:
                await call.open(form)
                return
            async with call.duel(order.duel).looking() as snapshot:
                order.text, one_tap = forms.remembered_prose(snapshot), True
        # An acknowledgement confirms nothing, so the move need not wait for it to get there and back.
        acknowledging = asyncio.create_task(call.defer_on_the_card())
        try:
            done = await call.duel(order.duel).change(moves.play, order)
        finally:
            is_on_the_card = await acknowledging
        notes, kept_back, is_evident = done.value
        if is_on_the_card and is_evident and not call.posts_must_wait:
            return
        buttons = [Button(call.words("button-open-draft"), custom_id("draft", kept_back))] if kept_back else []
        if one_tap and not order.text and done.after.duel.sees(call.caller.user):
            buttons.append(Button(call.words("button-add-prose"), custom_id("add-prose", order.duel)))
        await call.reply(Message("\n".join(map(call.words_in(done.after).phrase, notes)), buttons=buttons))


async def reopen(call: Call, order: Order) -> None:
    """Opens the form of a draft, or of a post in the channel."""
    async with keeping_prose(call, order):
        try:
            async with call.duel(partial(forms.duel_for, call.caller, order)).looking() as snapshot:
                order.duel = snapshot.duel.number
                form = forms.for_draft(snapshot, order)
        except Refusal as refusal:
            if isinstance(refusal, Scoped) and isinstance(refusal.cause, WhichFighter):
                raise
            form = move_form.prose_only(call.caller.language, order)
        await call.open(form)
