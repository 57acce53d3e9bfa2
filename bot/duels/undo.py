"""Taking steps back. Nothing leaves the journal: a new entry withdraws old ones and restores a saved state."""

from collections.abc import Sequence

import msgspec

from bot.cards import story
from bot.cards.message import Post
from bot.duels import pauses, seating, steps
from bot.duels.moves import DRAFT
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from bot.duels.steps import Grounds
from bot.errors import refuse
from bot.journal.dice import commitment, new_secret
from bot.journal.entries import Record, withdrawn
from bot.store import drafts, journal
from rules.core import rulings
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.phrases import say
from rules.core.referee import Referee, State, Step

#: Rulings that set the scene. They are kept when the steps around them are withdrawn.
_CORRECTIONS = (
    rulings.Modify,
    rulings.Lift,
    rulings.Condition,
    rulings.Circumstance,
    rulings.Damage,
    rulings.Admit,
    rulings.Remove,
)


def standing_steps(records: Sequence[Record]) -> list[Record]:
    """The answers and rulings that have not been withdrawn."""
    gone = withdrawn(list(records))
    return [each for each in records if each.entry.kind in ("answer", "ruling") and each.entry.number not in gone]


def _is_forfeit(record: Record) -> bool:
    return isinstance(record.ruling, rulings.Remove) and record.ruling.why == "forfeited"


def _is_correction(record: Record) -> bool:
    return isinstance(record.ruling, _CORRECTIONS) and not _is_forfeit(record)


def _has_outcome(record: Record) -> bool:
    return any(event.strike for event in record.events)


def last_exchange(sitting: Sitting, live: Sequence[Record]) -> Record:
    """Where an undo goes back to by default: what ended the duel, if no blow did, or the last exchange's start."""
    if live and sitting.duel.status == "ended" and not _has_outcome(live[-1]):
        return live[-1]
    outcomes = [each.entry.number for each in live if _has_outcome(each)]
    if sitting.state.strike is not None:
        outcomes.append(sitting.duel.entries)
    answers = [each for each in live if each.answer is not None]
    if outcomes:
        after = max((number for number in outcomes if number < outcomes[-1]), default=0)
        answers = [each for each in answers if each.entry.number <= outcomes[-1]]
        answers = [each for each in answers if each.entry.number > after] or answers[-1:]
    return answers[0] if answers else refuse("nothing-to-undo")


def _numbered(live: Sequence[Record], entry: int) -> Record:
    found = next((each for each in live if each.entry.number == entry), None)
    if found is None or isinstance(found.ruling, rulings.Admit | rulings.Chair):
        refuse("entry-cannot-be-undone", number=str(entry))
    return found


async def undo(sitting: Sitting, grounds: Grounds, entry: int | None, *, again: bool) -> None:
    """Goes back to before an entry. The rulings made since are kept, and come first.

    With `again`, the same answers are then resolved with the same dice: at once if a correction followed them,
    and otherwise when the Fato, having made one, resumes the duel.
    """
    if sitting.duel.replay and entry is None and not again:
        _give_up_replay(sitting, grounds)
        return
    records = await journal.read(sitting.db, sitting.duel.id)
    live = standing_steps(records)
    target = last_exchange(sitting, live) if entry is None else _numbered(live, entry)
    taken = [each for each in live if each.entry.number >= target.entry.number]
    corrections = [each for each in taken[1:] if _is_correction(each)]
    moves = [each for each in taken if each.answer or isinstance(each.ruling, rulings.Publish)] if again else []
    outcomes = [each.entry.number for each in taken if _has_outcome(each)] or [target.entry.number]
    corrected = target.answer is None or any(each.entry.number > outcomes[-1] for each in corrections)
    corrected |= sitting.state.strike is not None and bool(corrections)
    _forgive_silences(sitting, taken)
    waiting, sitting.duel.replay = sitting.duel.replay, []
    await _rewind(sitting, records, taken, grounds)
    sitting.duel.replay = [each.entry.number for each in moves] + (waiting if again else [])
    for each in corrections:
        _again(sitting, each)
    if corrected or not moves:
        await finish_replay(sitting, records)
    elif sitting.duel.status != "frozen":
        pauses.freeze(sitting, "fato")
    if sitting.orphans() and sitting.state.ending is None:
        sitting.story.append(say("orphans-will-leave", who=tuple(seat.id for seat in sitting.orphans())))
        if sitting.duel.status != "frozen":
            pauses.freeze(sitting, "fato")
    _seat_as_now(sitting, hold=sitting.duel.hold)


async def overrule(
    sitting: Sitting, ruling: rulings.Publish, grounds: Grounds, entry: int | None, blow: int | None
) -> None:
    """Resolves a published outcome's step again with the same dice, changed; then the steps after it."""
    if sitting.duel.replay:
        refuse("resume-first")
    records = await journal.read(sitting.db, sitting.duel.id)
    live = standing_steps(records)
    outcomes = [each for each in live if _has_outcome(each) and entry in (None, each.entry.number)]
    target = outcomes[-1] if outcomes else refuse("no-outcome-to-overrule")
    blows = sum(event.strike is not None for event in target.events)
    if blow is not None and not 1 <= blow <= blows:
        refuse("no-such-blow", most=blows)
    taken = [each for each in live if each.entry.number >= target.entry.number]
    await _rewind(sitting, records, taken, grounds, overruling=True)
    changes = _overruled(target) | {blow or blows: ruling}
    _again(sitting, target, changes, strict=True)
    for each in taken[1:]:
        if not isinstance(each.ruling, rulings.End):
            _again(sitting, each, _overruled(each))
    _seat_as_now(sitting, hold=sitting.duel.hold)


def _overruled(record: Record) -> dict[int, rulings.Publish]:
    """The changes that a Fato had made to an entry's blows, by their place in it."""
    strikes = [event.strike for event in record.events if event.strike]
    return {
        place: rulings.Publish(each.hit, each.damage if each.hit and each.damage else None)
        for place, each in enumerate(strikes, 1)
        if each.overruled
    }


async def finish_replay(sitting: Sitting, records: Sequence[Record] | None = None) -> None:
    duel = sitting.duel
    if not duel.replay:
        return
    by_number = {each.entry.number: each for each in records or await journal.read(sitting.db, duel.id)}
    waiting = [by_number[number] for number in duel.replay]
    # Outcomes that waited for the Fato the first time stop again, so that what followed them keeps its dice.
    _seat_as_now(sitting, hold=any(map(_was_held, waiting)) or any(each.answer is None for each in waiting))
    for each in waiting:
        if not _again(sitting, each) and each.answer is not None:
            sitting.story.append(say("replay-stopped", who=each.answer.fighter))
            break
    duel.replay = []
    steps.tell(sitting, [])
    _seat_as_now(sitting, hold=duel.hold)


def _was_held(record: Record) -> bool:
    return msgspec.json.decode(record.state)["strike"] is not None


async def _rewind(
    sitting: Sitting,
    records: Sequence[Record],
    taken: Sequence[Record],
    grounds: Grounds,
    *,
    overruling: bool = False,
) -> None:
    duel, numbers = sitting.duel, [each.entry.number for each in taken]
    before = records[numbers[0] - 2]
    record = sitting.draft_entry("undo", withdraws=numbers, detail={"restores": before.entry.number})
    if overruling:
        record.entry.detail["overrules"] = numbers[0]
    if duel.status == "ended":
        # The old secret is public by now, so new steps need another.
        await pauses.must_be_free(sitting, duel.channel)
        await seating.must_all_be_free(sitting, list(duel.seats.values()))
        duel.secrets.append(new_secret())
        duel.status, duel.ending, duel.ended_at = "running", None, None
        record.entry.commits = commitment(duel.secrets[-1])
    steps.state_grounds(sitting, record, grounds)
    sitting.advance(sitting.referee.load(before.state, before.entry.state_version), anew=True)
    duel.pinged, duel.truce, duel.fresh_outcome, duel.dice_showing = [], [], True, False
    sitting.write(record)
    told = [
        each.entry.number
        for each in taken
        if not (_is_correction(each) or isinstance(each.ruling, rulings.Chair)) or each is taken[0]
    ]
    sitting.story.append(say("entries-withdrawn", first=str(told[0]), last=str(told[-1]), count=len(told)))
    if record.entry.commits:
        sitting.story += [say("duel-reopened"), say("secret-committed", hash=record.entry.commits)]
    sitting.afterwards.append(Post("mark", story.withdrawal_mark(sitting, record.entry.number), marks=told))
    for kept in duel.withheld:
        kept.withdrawn |= kept.latest in numbers


def _forgive_silences(sitting: Sitting, taken: Sequence[Record]) -> None:
    for each in taken:
        if _is_forfeit(each) or each.entry.detail.get("automatic") == "silence":
            fighter = each.ruling.fighter if isinstance(each.ruling, rulings.Remove) else each.entry.fighter
            seat = sitting.duel.seats[fighter or ""]
            seat.silences = max(0, seat.silences - 1)


def _give_up_replay(sitting: Sitting, grounds: Grounds) -> None:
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


def _again(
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


def _seat_as_now(sitting: Sitting, *, hold: bool) -> None:
    """A restored state knows the chair, and the fighters, as they were then."""
    state = sitting.state
    for seat in sitting.duel.seats.values():
        if seat.id not in state.fighters and sitting.state.ending is None:
            steps.rule(sitting, rulings.Admit(seat.entrant()))
    present = hold or sitting.duel.fato is not None
    if sitting.state.ending is None and (state.chaired, state.hold) != (present, hold):
        steps.rule(sitting, rulings.Chair(present, hold))
