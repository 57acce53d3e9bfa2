"""A player's move, and the defence that they leave standing."""

from bot.duels import steps
from bot.duels.play import orders
from bot.duels.play.prose import author_of
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.duel import UNDER_WAY
from bot.model.order import Order
from bot.store import drafts
from bot.text import LABEL_GAP
from rules.core.errors import Refusal
from rules.core.moves import FATO
from rules.core.phrases import Phrase, say

DRAFT = "move"


async def play(tx: Transaction, order: Order) -> list[Phrase]:
    """Makes the move, and returns what to tell its author in private."""
    order.duel = tx.duel.number
    first, *rest = orders.answers(tx, order, orders.decision_for(tx, order))
    steps.answer(tx, first, order.text.strip())
    if first.fighter != FATO:
        tx.duel.seats[first.fighter].silences = 0
    notes = [say("move-sealed" if first.fighter in tx.state.sealed else "move-made", move=first.move)]
    for answer in rest:
        try:
            tx.referee.check(tx.state, answer)
        except Refusal as refusal:
            notes += [say("later-move-not-made", move=answer.move), *refusal.problems]
            break
        steps.answer(tx, answer)
        notes.append(say("move-made", move=answer.move))
    if order.draft and not await drafts.spend(tx.db, tx.caller, DRAFT, order.draft) and order.once:
        refuse("button-is-old")
    advice = tx.referee.ruleset.advise(order.text)
    return [*notes, advice] if advice else notes


def set_standing_defence(tx: Transaction, typed: str | None, fighter: str = "") -> Phrase:
    """Sets the defence that is made at once whenever it is on offer. None turns it off."""
    seat = tx.duel.seats[author_of(tx, fighter)]
    if tx.duel.status not in UNDER_WAY:
        tx.must_be_under_way()
    defences = tx.referee.ruleset.defences or refuse("no-defences-in-ruleset")
    move = None if typed is None else tx.reader.key(typed.partition(LABEL_GAP)[0], "move", defences)
    seat.standing_defence = move
    tx.note("standing_defence", fighter=seat.id, detail={"on": move is not None})
    return say("standing-defence-set", who=seat.id, move=move) if move else say("standing-defence-off", who=seat.id)
