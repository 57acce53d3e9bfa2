"""Resolving withdrawn steps again, with the dice that they had."""

from collections.abc import Sequence

import msgspec

from bot.duels import steps
from bot.duels.play.moves import DRAFT
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.journal.entries import Record
from bot.model.order import Order
from bot.store import drafts, journal
from rules.core import rulings
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.phrases import say
from rules.core.referee import Referee, State, Step


async def finish(tx: Transaction, records: Sequence[Record] | None = None) -> None:
    """Resolves again the steps that an undo left waiting, until one is no longer legal."""
    duel = tx.duel
    if not duel.to_repeat:
        return
    by_number = {each.entry.number: each for each in records or await journal.read(tx.db, duel.id)}
    waiting = [by_number[number] for number in duel.to_repeat]
    # Outcomes that waited for the Fato the first time stop again, so that what followed them keeps its dice.
    published = any(isinstance(each.ruling, rulings.Publish) for each in waiting)
    bring_up_to_date(tx, hold=published or any(map(_was_held, waiting)))
    for each in waiting:
        if not repeat(tx, each) and each.answer is not None:
            tx.story.append(say("replay-stopped", who=each.answer.fighter))
            break
    duel.to_repeat = []
    steps.tell(tx, [])
    bring_up_to_date(tx, hold=duel.hold)


def _was_held(record: Record) -> bool:
    return msgspec.json.decode(record.state)["strike"] is not None


def give_up(tx: Transaction, grounds: Grounds) -> None:
    """Drops the steps that waited to be resolved again. They are withdrawn already, so the players choose afresh."""
    record = tx.draft_entry("undo", detail={"restores": tx.duel.entries})
    steps.state_grounds(tx, record, grounds)
    tx.write(record)
    tx.duel.to_repeat = []


async def return_sealed_prose(tx: Transaction) -> None:
    """Makes a draft of the prose of each sealed choice that was withdrawn and will not be resolved again."""
    duel = tx.duel
    for each in [each for each in duel.withheld if each.withdrawn and each.latest not in duel.to_repeat]:
        duel.withheld.remove(each)
        if each.text and each.user is not None:
            order = Order(duel=duel.number, fighter=each.fighter, action=each.move, text=each.text)
            await drafts.keep_for(tx.db, duel.guild, each.user, duel.channel, DRAFT, order)


def repeat(
    tx: Transaction,
    record: Record,
    changes: dict[int, rulings.Publish] | None = None,
    *,
    strict: bool = False,
) -> bool:
    """Repeats a step, unless it is no longer legal."""
    ruling = rulings.Publish() if isinstance(record.ruling, rulings.Publish) else record.ruling

    def step(state: State, dice: Dice) -> Step:
        return _resolved(tx.referee, state, dice, record, ruling, changes or {})

    try:
        steps.repeat(tx, record, step, ruling, changes or {})
    except Refusal:
        if strict:
            raise
        return False
    return True


def _resolved(
    referee: Referee,
    state: State,
    dice: Dice,
    record: Record,
    ruling: rulings.Ruling | None,
    changes: dict[int, rulings.Publish],
) -> Step:
    """The step as it was, but stopping at each of its blows to apply the changes."""
    held, place = state.hold, 1
    if changes:
        state = msgspec.structs.replace(state, hold=True)
    if record.answer is not None:
        state, events = referee.apply(state, record.answer, dice)
    else:
        assert ruling is not None
        if isinstance(ruling, rulings.Publish):
            ruling, place = changes.get(1, ruling), 2
        elif isinstance(ruling, rulings.Chair) and changes:
            held, ruling = ruling.hold, rulings.Chair(present=True, hold=True)
        state, events = referee.rule(state, ruling, dice)
    while changes and state.strike is not None and not held:
        state, more = referee.rule(state, changes.get(place, rulings.Publish()), dice)
        events, place = events + more, place + 1
    return Step(msgspec.structs.replace(state, hold=held) if changes else state, events)


def bring_up_to_date(tx: Transaction, *, hold: bool) -> None:
    """Tells a restored state of the fighters who have joined since, and of who is in the chair now."""
    state = tx.state
    for seat in tx.duel.seats.values():
        if seat.id not in state.fighters and tx.state.ending is None:
            steps.rule(tx, rulings.Admit(seat.entrant()))
    present = hold or tx.duel.fato is not None
    if tx.state.ending is None and (state.chaired, state.hold) != (present, hold):
        steps.rule(tx, rulings.Chair(present, hold))
