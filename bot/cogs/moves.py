"""`/declare` and `/defend`, the buttons and forms of every prompt, and drafts."""

from contextlib import suppress

import discord
import msgspec
from discord import app_commands

from bot import drafting
from bot.cards import buttons, move_form
from bot.duels.play import forms, orders, understanding
from bot.duels.play.moves import DRAFT
from bot.errors import refuse
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Prose, Short, Suggestion, routed, suggesting
from bot.interactions.giving import give, reopen
from bot.model.ids import duel_number
from bot.model.order import Order
from bot.model.snapshot import Snapshot
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.moves import Decision, Move


def _due(call: Call, snapshot: Snapshot) -> list[Decision]:
    if snapshot.duel.status != "running":
        return []
    named = suggestions.option(call, "fighter")
    due = (*orders.due_for(snapshot, call.caller.user), *orders.unasked_for(snapshot, call.caller.user))
    return [each for each in due if not named or each.fighter == snapshot.seat_named(named).id]


def _moves(call: Call, snapshot: Snapshot) -> list[Move]:
    """The move typed so far, or else all those on offer."""
    typed = suggestions.option(call, "action")
    return [
        move
        for decision in _due(call, snapshot)
        for move in decision.moves
        if not typed or move.key == orders.move_named(snapshot, typed, decision)
    ]


@suggesting
async def _action(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        viewer, language = snapshot.duel.sees(call.caller.user), call.caller.language
        offered: dict[str, Decision] = {}
        for decision in _due(call, snapshot):
            offered |= {move.key: decision for move in decision.moves if move.key not in offered}
        return [
            (buttons.move_label(snapshot, language, decision, key, viewer), key) for key, decision in offered.items()
        ]


@suggesting
async def _target(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        ids = (
            each for move in _moves(call, snapshot) for field in move.fields if field.fighters for each in field.choices
        )
        return [(snapshot.names[each],) * 2 for each in dict.fromkeys(ids)]


async def _tags(call: Call, typed: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        fields = {field.key: field for move in _moves(call, snapshot) for field in move.fields if not field.fighters}
        words = words_for(call.caller.language, snapshot.referee)
        return suggestions.tags_for(words, tuple(each for each in fields.values() if not each.fixed), typed)


_move_options = {
    "action": _action,
    "tags": suggesting(_tags, filtered=False),
    "fighter": suggestions.own_fighter,
}


class Moves(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(target=_target, **_move_options)
    async def declare(
        self,
        interaction: discord.Interaction,
        action: Short,
        target: Short | None = None,
        tags: Short | None = None,
        text: Prose | None = None,
        fighter: Short | None = None,
    ) -> None:
        order = Order(action=action, target=target or "", tags=tags or "", text=text or "", fighter=fighter or "")
        await give(Call(self.services, interaction), order)

    @app_commands.command()
    @app_commands.autocomplete(**_move_options)
    async def defend(
        self,
        interaction: discord.Interaction,
        action: Short,
        tags: Short | None = None,
        text: Prose | None = None,
        fighter: Short | None = None,
    ) -> None:
        order = Order(action=action, tags=tags or "", text=text or "", fighter=fighter or "")
        await give(Call(self.services, interaction), order)

    @routed("move")
    async def move_button(self, call: Call, duel: str, seen: str, fighter: str, move: str) -> None:
        await give(call, Order(duel=duel_number(duel), seen=int(seen), fighter=fighter, action=move))

    @routed("tap")
    async def shortcut_button(self, call: Call, duel: str, seen: str, fighter: str, key: str) -> None:
        await call.defer_on_the_card()
        order = Order(duel=duel_number(duel), seen=int(seen), fighter=fighter, direct=True)
        async with call.duel(order.duel).looking() as snapshot:
            offered = (each for due in orders.due_for(snapshot, call.caller.user) for each in due.shortcuts)
            shortcut = next((each for each in offered if each.key == key), None)
            if shortcut is None:
                orders.decision_for(snapshot, order)
                refuse("button-is-not-for-you")
        order.action, order.fields = shortcut.move, dict(shortcut.given)
        order.text = forms.remembered_prose(snapshot)
        await give(call, order, one_tap=True)

    @routed("form")
    async def form_sent(self, call: Call, duel: str, seen: str, fighter: str, move: str, draft: str) -> None:
        order = Order(
            duel=duel_number(duel), seen=int(seen), fighter=fighter, action=move, draft=int(draft), direct=True
        )
        order.prefilled = draft.startswith(move_form.PREFILLED)
        move_form.fill(order, call.filled)
        if move and order.action != move:
            with suppress(Refusal):
                async with call.duel(order.duel).looking() as snapshot:
                    forms.drop_untouched(snapshot, order, move)
        await give(call, order)

    async def _draft(self, call: Call, draft: str) -> Order:
        order = await call.read(drafting.reopen, DRAFT, int(draft), Order)
        return msgspec.structs.replace(order, draft=int(draft), prefilled=False, once=False)

    @routed("draft")
    async def draft_button(self, call: Call, draft: str) -> None:
        await reopen(call, await self._draft(call, draft))

    @routed("send")
    async def send_button(self, call: Call, draft: str, answer: str) -> None:
        order = await self._draft(call, draft)
        understanding.settle(order, answer)
        order.once = bool(order.text.strip())
        await give(call, order)

    @routed("for")
    async def fighter_button(self, call: Call, draft: str, fighter: str) -> None:
        order = await self._draft(call, draft)
        order.fighter, order.once = fighter, bool(order.text)
        await (give(call, order) if order.action else reopen(call, order))
