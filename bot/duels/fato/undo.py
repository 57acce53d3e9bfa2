"""Taking steps back. Nothing leaves the journal: a new entry withdraws old ones and restores a saved state."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import story
from bot.duels import lifecycle, pauses, steps
from bot.duels.fato import chair, repeating
from bot.duels.setup import entrants
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.journal.dice import commitment, new_secret
from bot.journal.entries import Record, withdrawn
from bot.model.message import Post
from bot.model.snapshot import Snapshot
from bot.store import journal
from bot.store.database import Db
from rules.core import attempts, rulings
from rules.core.events import Strike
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

#: Rulings that are part of an exchange, and so are resolved again with its moves.
_VERDICTS = (rulings.Publish, rulings.Judge)


def steps_in_force(records: Sequence[Record]) -> list[Record]:
    """The answers and rulings that have not been withdrawn."""
    gone = withdrawn(list(records))
    return [each for each in records if each.entry.kind in ("answer", "ruling") and each.entry.number not in gone]


async def latest_steps(db: Db, snapshot: Snapshot, most: int) -> tuple[Snapshot, list[Record]]:
    """For a Fato to pick from: the steps in force among the journal's last entries."""
    chair.may_sit(snapshot)
    return snapshot, steps_in_force(await journal.read(db, snapshot.duel.id, snapshot.duel.entries - most))


def _is_forfeit(record: Record) -> bool:
    return isinstance(record.ruling, rulings.Remove) and record.ruling.why == "forfeited"


def _is_correction(record: Record) -> bool:
    return isinstance(record.ruling, _CORRECTIONS) and not _is_forfeit(record)


def _has_outcome(record: Record) -> bool:
    return any(event.strike for event in record.events)


def _settles(record: Record) -> bool:
    """Whether it closes an exchange: with an outcome, or with an action that needed no test."""
    return any(event.strike or attempts.settled_outright(event) for event in record.events)


def last_exchange(tx: Transaction, live: Sequence[Record]) -> Record:
    """Where an undo goes back to by default: what ended the duel, if no blow did, or the last exchange's start."""
    if live and tx.duel.status == "ended" and not _settles(live[-1]):
        return live[-1]
    outcomes = [each.entry.number for each in live if _settles(each)]
    if tx.state.strike is not None or tx.referee.to_judge(tx.state):
        outcomes.append(tx.duel.entries)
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


async def undo(tx: Transaction, grounds: Grounds, entry: int | None, *, again: bool) -> None:
    """Goes back to before an entry. The rulings made since are kept, and come first.

    With `again`, the same answers are then resolved with the same dice: at once if a correction followed them,
    and otherwise when the Fato, having made one, resumes the duel.
    """
    if tx.duel.to_repeat and entry is None and not again:
        repeating.give_up(tx, grounds)
        return
    records = await journal.read(tx.db, tx.duel.id)
    live = steps_in_force(records)
    target = last_exchange(tx, live) if entry is None else _numbered(live, entry)
    if isinstance(target.ruling, rulings.Judge):
        again, grounds = False, replace(grounds, announce=say("verdict-undo-judgement"))
    taken = [each for each in live if each.entry.number >= target.entry.number]
    corrections = [each for each in taken[1:] if _is_correction(each)]
    moves = [each for each in taken if each.answer or isinstance(each.ruling, _VERDICTS)] if again else []
    outcomes = [each.entry.number for each in taken if _settles(each)] or [target.entry.number]
    corrected = target.answer is None or any(each.entry.number > outcomes[-1] for each in corrections)
    corrected |= tx.state.strike is not None and bool(corrections)
    _forgive_silences(tx, taken)
    waiting, tx.duel.to_repeat = tx.duel.to_repeat, []
    await _withdraw(tx, records, taken, grounds)
    tx.duel.to_repeat = [each.entry.number for each in moves] + (waiting if again else [])
    for each in corrections:
        repeating.repeat(tx, each)
    if corrected or not moves:
        await repeating.finish(tx, records)
    elif tx.duel.status != "frozen":
        pauses.freeze(tx, "fato")
    if (orphans := tx.orphans()) and tx.state.ending is None:
        tx.story.append(say("orphans-will-leave", who=tuple(seat.id for seat in orphans)))
        if tx.duel.status != "frozen":
            pauses.freeze(tx, "fato")
    repeating.bring_up_to_date(tx, hold=tx.duel.hold)


def as_for(strike: Strike, ruling: rulings.Publish, grounds: Grounds) -> Grounds:
    """The grounds of an overruling, which speak of a blow unless the outcome is an attempt's."""
    announce = say("verdict-overrule-attempt", hit="yes" if ruling.hit else "no")
    return replace(grounds, announce=announce) if strike.attempt else grounds


async def overrule(
    tx: Transaction, ruling: rulings.Publish, grounds: Grounds, entry: int | None, blow: int | None
) -> None:
    """Resolves a published outcome's step again with the same dice, changed; then the steps after it."""
    if tx.duel.to_repeat:
        refuse("resume-first")
    records = await journal.read(tx.db, tx.duel.id)
    live = steps_in_force(records)
    outcomes = [each for each in live if _has_outcome(each) and entry in (None, each.entry.number)]
    target = outcomes[-1] if outcomes else refuse("no-outcome-to-overrule")
    strikes = [event.strike for event in target.events if event.strike]
    blows = len(strikes)
    if blow is not None and not 1 <= blow <= blows:
        refuse("no-such-blow", most=blows)
    taken = [each for each in live if each.entry.number >= target.entry.number]
    await _withdraw(tx, records, taken, as_for(strikes[(blow or blows) - 1], ruling, grounds), overruling=True)
    changes = _overruled(target) | {blow or blows: ruling}
    repeating.repeat(tx, target, changes, strict=True)
    for each in taken[1:]:
        if not isinstance(each.ruling, rulings.End):
            repeating.repeat(tx, each, _overruled(each))
    repeating.bring_up_to_date(tx, hold=tx.duel.hold)


def _overruled(record: Record) -> dict[int, rulings.Publish]:
    """The changes that a Fato had made to an entry's blows, by their place in it."""
    strikes = [event.strike for event in record.events if event.strike]
    return {
        place: rulings.Publish(each.hit, each.damage if each.hit and each.damage else None)
        for place, each in enumerate(strikes, 1)
        if each.overruled
    }


async def _withdraw(
    tx: Transaction,
    records: Sequence[Record],
    taken: Sequence[Record],
    grounds: Grounds,
    *,
    overruling: bool = False,
) -> None:
    """Withdraws entries and restores the state from before the first of them, reopening the duel if it had ended."""
    duel, numbers = tx.duel, [each.entry.number for each in taken]
    before = records[numbers[0] - 2]
    record = tx.draft_entry("undo", withdraws=numbers, detail={"restores": before.entry.number})
    if overruling:
        record.entry.detail["overrules"] = numbers[0]
    if duel.status == "ended":
        await pauses.must_be_free(tx, duel.channel)
        await entrants.must_all_be_free(tx, list(duel.seats.values()))
        lifecycle.reopen(duel, new_secret())
        record.entry.commits = commitment(duel.secrets[-1])
    steps.state_grounds(tx, record, grounds)
    tx.advance(tx.referee.load(before.state, before.entry.state_version), anew=True)
    duel.pinged, duel.truce, duel.fresh_outcome, duel.dice_showing = [], [], True, False
    tx.write(record)
    told = [
        each.entry.number
        for each in taken
        if not (_is_correction(each) or isinstance(each.ruling, rulings.Chair)) or each is taken[0]
    ]
    tx.story.append(say("entries-withdrawn", first=str(told[0]), last=str(told[-1]), count=len(told)))
    if record.entry.commits:
        tx.story += [say("duel-reopened"), say("secret-committed", hash=record.entry.commits)]
    tx.outbox.afterwards.append(Post("mark", story.withdrawal_mark(tx.before, record.entry.number), marks=told))
    for kept in duel.withheld:
        kept.withdrawn |= kept.latest in numbers


def _forgive_silences(tx: Transaction, taken: Sequence[Record]) -> None:
    for each in taken:
        if _is_forfeit(each) or each.entry.detail.get("automatic") == "silence":
            seat = tx.duel.seats[each.fighter or ""]
            seat.silences = max(0, seat.silences - 1)
