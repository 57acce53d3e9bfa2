"""A player's move, and the defence that they leave standing."""

from typing import NamedTuple

from bot import drafting
from bot.duels import steps
from bot.duels.play import orders, understanding
from bot.duels.play.prose import author_of
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Speech
from bot.model.duel import UNDER_WAY
from bot.model.order import Order
from bot.store import drafts
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.moves import FATO, Answer, Decision
from rules.core.phrases import Phrase, say
from rules.core.prose import Reading

DRAFT = drafting.MOVE
_MADE = "move-made"


class Played(NamedTuple):
    #: What to tell the move's author in private.
    notes: list[Phrase]
    #: The draft of any later move that had to wait for another post.
    kept_back: int = 0
    #: The next card shows the move with its prose, and nothing in that was read as more than prose.
    is_evident: bool = False


async def play(tx: Transaction, order: Order) -> Played:
    """Makes the move, and any that follow it. With no action, they are those that the prose's tags make."""
    order.duel = tx.duel.number
    if order.once and not await drafts.waits(tx.db, tx.caller, DRAFT, order.draft):
        refuse("button-is-old")
    decision = orders.decision_for(tx, order)
    reading = understanding.understood(tx, order, decision)
    first, *rest = reading.answers
    notes = [_make(tx, decision, first, reading.prose)]
    if first.fighter != FATO:
        tx.duel.seats[first.fighter].silences = 0
    for answer in rest:
        try:
            tx.referee.check(tx.state, answer)
        except Refusal as refusal:
            notes += [say("later-move-not-made", move=answer.move), *refusal.problems]
            break
        notes.append(_make(tx, tx.decision(answer.fighter), answer))
    await drafting.let_go(tx.db, tx.caller, order.text, drafting.Origin(order.draft, order.prefilled))
    advice = tx.referee.ruleset.advise(reading.prose)
    notes += [*([advice] if advice else []), *reading.notes]
    if not reading.kept_back:
        is_shown = any(isinstance(each, Speech) and each.text and not each.source for each in tx.story)
        return Played(notes, is_evident=is_shown and "[" not in order.text and [each.key for each in notes] == [_MADE])
    return Played([*notes, say("draft-kept-back")], await _keep_back(tx, reading))


def _make(tx: Transaction, decision: Decision | None, answer: Answer, text: str = "") -> Phrase:
    """Makes one move, and says how it was read."""
    as_read = understanding.as_read(tx, decision, tx.referee.check(tx.state, answer))
    steps.answer(tx, answer, text)
    return say("move-sealed" if answer.fighter in tx.state.sealed else _MADE, move=answer.move, text=as_read)


async def _keep_back(tx: Transaction, reading: Reading) -> int:
    first, *rest = reading.kept_back
    action = words_for(tx.caller.language, tx.referee).name("move", first.move)
    order = Order(duel=tx.duel.number, fighter=first.fighter, action=action, fields=first.fields)
    order.text, order.later = reading.kept_prose, [(each.move, each.fields) for each in rest]
    return await drafts.keep(tx.db, tx.caller, DRAFT, order)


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
