"""Moves all the NPCs that are due at once, under one text."""

import re
from collections.abc import Mapping, Sequence

from bot.cards.troop_form import AT, LATER, ORDERS
from bot.duels import steps
from bot.duels.fato import bestiary, chair, rulings
from bot.duels.play import orders, understanding
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Speech
from bot.model.foresight import npcs_due
from bot.model.order import Order
from rules.core.errors import Illegal, Refusal
from rules.core.moves import Answer
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.reading import shown


async def move(tx: Transaction, given: Mapping[str, str], seen: int) -> None:
    """`given` has the text, what was picked for each NPC by its id, and any orders that were typed.

    A held outcome is published first, and the text is then its narration too.
    """
    await chair.sit(tx)
    orders.must_be_playable(tx)
    text, wanted = given.get("text", "").strip(), _orders(tx, given)
    if re.search(r"\[[^\[\]]+\]", text):
        tx.outbox.for_fato.append(say("troop-text-is-only-prose"))
    if tx.held:
        await rulings.publish(tx, text, seen)
        text = ""
    elif seen and any(ticket.opened > seen for each, ticket in tx.duel.tickets.items() if each in wanted):
        refuse("button-is-old")
    due = [each for each in npcs_due(tx) if each.fighter in wanted and not tx.held]
    if not due and not tx.records:
        refuse("no-npc-is-due")
    if late := tuple(each for each in wanted if each not in [asked.fighter for asked in due]):
        tx.outbox.for_fato.append(say("troop-not-due", who=late))
    if len(due) > 1 and not due[0].sealed:
        rulings.tell(tx, text)
        text = ""
    for place, asked in enumerate(due):
        _carry_out(tx, asked.fighter, wanted[asked.fighter], "" if place else text)
    _stand_by(tx, [each.fighter for each in due])


def _orders(tx: Transaction, given: Mapping[str, str]) -> dict[str, Order]:
    wanted = {}
    for fighter in tx.duel.seats:
        action, _, target = given.get(fighter, "").partition(AT)
        if action not in ("", LATER):
            wanted[fighter] = Order(action=action, target=target)
    for line in filter(str.strip, given.get(ORDERS, "").splitlines()):
        fighters, rest = _addressed(tx, line)
        for fighter in fighters if rest else ():
            if given.get(fighter, LATER) == LATER:
                wanted[fighter] = Order(action=rest)
            else:
                wanted[fighter].tags += f" {rest}"
    return wanted


def _addressed(tx: Transaction, line: str) -> tuple[list[str], str]:
    """The NPCs that a line starts with, and the rest of it. “Skeleton” stands for all those so numbered."""
    npcs = [seat for seat in tx.in_fight() if seat.npc]
    for cut in (at for at, each in enumerate(line) if each == ":"):
        name = fold(line[:cut])
        named = [seat.id for seat in npcs if fold(seat.name) == name]
        if named := named or [seat.id for seat in npcs if fold(bestiary.unnumbered(seat.name)) == name]:
            return named, line[cut + 1 :].strip()
    return refuse("order-needs-an-npc", text=shown(line), who=tuple(seat.id for seat in npcs))


def _carry_out(tx: Transaction, fighter: str, order: Order, text: str) -> None:
    decision = tx.decision(fighter)
    if decision is None:
        rulings.tell(tx, text)
        tx.outbox.for_fato.append(say("troop-not-due", who=fighter))
        return
    try:
        for place, answer in enumerate(understanding.answers(tx, order, decision)):
            _make(tx, answer, "" if place else text)
    except Refusal as refusal:
        raise Illegal(say("troop-order-refused", who=fighter), *refusal.problems) from refusal


def _make(tx: Transaction, answer: Answer, text: str) -> None:
    """Each move has its line on the card, since the one text need not say who does what."""
    at, full = len(tx.story), tx.referee.check(tx.state, answer)
    steps.answer(tx, answer, text)
    is_told = any(isinstance(each, Speech) and each.fighter == answer.fighter for each in tx.story[at:])
    if not is_told and "answer" not in tx.records[-1].entry.seals:
        aimed = {each.key: full.fields[each.key] for each in tx.referee.catalogue[full.move].fields if each.fighters}
        chosen = {key: value for key, value in aimed.items() if value} | answer.fields
        tx.story.insert(at, Speech(answer.fighter, tx.caller.name, "", tx.duel.entries, full.move, chosen))


def _stand_by(tx: Transaction, moved: Sequence[str]) -> None:
    """NPCs that were moved together need not be asked about each other's declarations."""
    for fighter in moved if len(moved) > 1 else ():
        decision = tx.decision(fighter)
        if decision and decision.follow_up and not tx.duel.seats[fighter].defends:
            steps.answer(tx, Answer(fighter, decision.safe))
