"""Resolving withdrawn steps again, with the dice that they had."""

from collections.abc import Sequence

import msgspec

from bot.duels import steps
from bot.duels.moves import DRAFT
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from bot.duels.steps import Grounds
from bot.journal.entries import Record
from bot.store import drafts, journal
from rules.core import rulings
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.phrases import say
from rules.core.referee import Referee, State, Step


async def finish(sitting: Sitting, records: Sequence[Record] | None = None) -> None:
    duel = sitting.duel
    if not duel.replay:
        return
    by_number = {each.entry.number: each for each in records or await journal.read(sitting.db, duel.id)}
    waiting = [by_number[number] for number in duel.replay]
    # Outcomes that waited for the Fato the first time stop again, so that what followed them keeps its dice.
    seat_as_now(sitting, hold=any(map(_was_held, waiting)) or any(each.answer is None for each in waiting))
    for each in waiting:
        if not repeat(sitting, each) and each.answer is not None:
            sitting.story.append(say("replay-stopped", who=each.answer.fighter))
            break
    duel.replay = []
    steps.tell(sitting, [])
    seat_as_now(sitting, hold=duel.hold)


def _was_held(record: Record) -> bool:
    return msgspec.json.decode(record.state)["strike"] is not None


def give_up(sitting: Sitting, grounds: Grounds) -> None:
    """The moves that waited are withdrawn already, so the players choose again from here."""
    record = sitting.draft_entry("undo", detail={"restores": sitting.duel.entries})
    steps.state_grounds(sitting, record, grounds)
    sitting.write(record)
    sitting.duel.replay, sitting.changed = [], True


async def return_sealed_prose(sitting: Sitting) -> None:
    """A withdrawn choice that will not be resolved again is never posted. Its prose becomes its author's draft."""
    duel = sitting.duel
    for each in [each for each in duel.withheld if each.withdrawn and each.latest not in duel.replay]:
        duel.withheld.remove(each)
        if each.text and each.user is not None:
            order = Order(duel=duel.number, fighter=each.fighter, action=each.move, text=each.text)
            await drafts.keep_for(sitting.db, duel.guild, each.user, duel.channel, DRAFT, order)


def repeat(
    sitting: Sitting,
    record: Record,
    changes: dict[int, rulings.Publish] | None = None,
    *,
    strict: bool = False,
) -> bool:
    """Repeats a step, unless it is no longer legal."""
    ruling = rulings.Publish() if isinstance(record.ruling, rulings.Publish) else record.ruling

    def step(state: State, dice: Dice) -> Step:
        return _resolved(sitting.referee, state, dice, record, ruling, changes or {})

    try:
        steps.repeat(sitting, record, step, ruling, changes or {})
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


def seat_as_now(sitting: Sitting, *, hold: bool) -> None:
    """A restored state knows the chair, and the fighters, as they were then."""
    state = sitting.state
    for seat in sitting.duel.seats.values():
        if seat.id not in state.fighters and sitting.state.ending is None:
            steps.rule(sitting, rulings.Admit(seat.entrant()))
    present = hold or sitting.duel.fato is not None
    if sitting.state.ending is None and (state.chaired, state.hold) != (present, hold):
        steps.rule(sitting, rulings.Chair(present, hold))
