"""Taking steps back. Nothing leaves the journal: a new entry withdraws old ones and restores a saved state."""

from collections.abc import Sequence

from bot.cards import story
from bot.cards.message import Post
from bot.duels import pauses, replay, seating, steps
from bot.duels.sitting import Sitting
from bot.duels.steps import Grounds
from bot.errors import refuse
from bot.journal.dice import commitment, new_secret
from bot.journal.entries import Record, withdrawn
from bot.store import journal
from rules.core import rulings
from rules.core.phrases import say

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
        replay.give_up(sitting, grounds)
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
        replay.repeat(sitting, each)
    if corrected or not moves:
        await replay.finish(sitting, records)
    elif sitting.duel.status != "frozen":
        pauses.freeze(sitting, "fato")
    if (orphans := sitting.orphans()) and sitting.state.ending is None:
        sitting.story.append(say("orphans-will-leave", who=tuple(seat.id for seat in orphans)))
        if sitting.duel.status != "frozen":
            pauses.freeze(sitting, "fato")
    replay.seat_as_now(sitting, hold=sitting.duel.hold)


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
    replay.repeat(sitting, target, changes, strict=True)
    for each in taken[1:]:
        if not isinstance(each.ruling, rulings.End):
            replay.repeat(sitting, each, _overruled(each))
    replay.seat_as_now(sitting, hold=sitting.duel.hold)


def _overruled(record: Record) -> dict[int, rulings.Publish]:
    """The changes that a Fato had made to an entry's blows, by their place in it."""
    strikes = [event.strike for event in record.events if event.strike]
    return {
        place: rulings.Publish(each.hit, each.damage if each.hit and each.damage else None)
        for place, each in enumerate(strikes, 1)
        if each.overruled
    }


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
            seat = sitting.duel.seats[each.fighter or ""]
            seat.silences = max(0, seat.silences - 1)
