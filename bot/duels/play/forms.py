"""Prepares the form that a button, a command or a draft opens."""

from contextlib import suppress

import msgspec

from bot.cards import move_form
from bot.cards.form import Form
from bot.duels.play import orders
from bot.duels.play.moves import DRAFT
from bot.duels.play.orders import WhichFighter
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import UNDER_WAY
from bot.model.order import Order
from bot.model.snapshot import Snapshot
from bot.store import drafts, duels
from bot.store.database import Db
from bot.store.duels import Found
from rules.core.errors import Refusal
from rules.core.moves import Answer


async def for_move(db: Db, snapshot: Snapshot, order: Order) -> Form | None:
    """The form of a legal move, with any draft's prose in it. None for a move that needs no form."""
    decision = orders.decision_for(snapshot, order)
    first, *more = orders.answers(snapshot, order, decision)
    move = decision.move(first.move)
    if move is None and not any(each.key == first.move for each in decision.unlisted):
        snapshot.referee.check(snapshot.state, Answer(first.fighter, first.move))
    if first.fields and move:
        snapshot.referee.check(snapshot.state, first)
    if more or (move and move.instant):
        return None
    waiting = await drafts.unspent(db, snapshot.caller, DRAFT, Order)
    for draft, kept in waiting.items():
        if kept.text and kept.duel in (0, snapshot.duel.number):
            order = msgspec.structs.replace(order, text=kept.text, draft=draft)
            break
    return move_form.form(snapshot, order, decision, first.move, first.fields)


async def duel_for(caller: Caller, order: Order, db: Db) -> Found:
    """The duel that a draft was written for while that goes on, and afterwards the channel's."""
    found = await duels.by_number(db, caller.guild, order.duel)
    if found and found.duel.status in UNDER_WAY:
        return found
    order.fighter = ""
    return await duels.current_or_last(db, caller.channel) or refuse("no-duel-here")


def for_draft(snapshot: Snapshot, order: Order) -> Form:
    """The form of a draft. It opens whatever has happened since, and holds as much as still applies."""
    decision, move, values = None, "", {}
    current = msgspec.structs.replace(order, seen=0, brackets="ignore")
    try:
        decision = orders.decision_for(snapshot, current)
    except WhichFighter:
        raise
    except Refusal:
        pass
    with suppress(Refusal):
        move = orders.move_named(snapshot, order.action.partition(",")[0], decision)
        if decision:
            values = orders.answers(snapshot, current, decision)[0].fields
    return move_form.form(snapshot, order, decision, move, values)
