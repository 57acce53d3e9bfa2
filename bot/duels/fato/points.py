"""Which step or outcome a Fato means by a number, and those that they can pick from."""

from collections.abc import Iterator
from itertools import islice, takewhile

from bot.cards.lookback import Lookback, Outcome, Point
from bot.duels.curtain import ROUND
from bot.duels.fato import chair
from bot.duels.fato.history import History, can_be_undone, is_play
from bot.errors import refuse
from bot.journal.entries import Record
from bot.model.snapshot import Snapshot
from bot.store import journal
from bot.store.database import Db
from rules.core import rulings

MOST = 24


async def lookback(db: Db, snapshot: Snapshot) -> Lookback:
    """The points that an undo could go back to and the outcomes that could be overruled, the latest first."""
    chair.may_sit(snapshot)
    history = History(snapshot.referee, (await journal.read(db, snapshot.duel.id))[: snapshot.duel.entries])
    ruled = (each for each in reversed(history.live) if each.entry.kind == "ruling" and _is_a_point(each))
    firsts = [*islice(history.exchanges(), MOST), *islice(ruled, MOST)]
    points = [Point(each.entry.number, each, history.since(each)) for each in firsts]
    points += [Point(number, step, [], overruling=True) for number, step in _overrulings(history).items()]
    default = history.default_point(ended=snapshot.duel.status == "ended")
    chosen = next((each for each in points if each.step is default and not each.overruling), None)
    latest = sorted(points, key=lambda each: (each is not chosen, -each.entry))[:MOST]
    return Lookback(chosen, sorted(latest, key=lambda each: -each.entry), list(islice(_outcomes(history), MOST)))


def _is_a_point(record: Record) -> bool:
    ruling = record.ruling
    return can_be_undone(record) and (not isinstance(ruling, rulings.Publish) or ruling != rulings.Publish())


def _overrulings(history: History) -> dict[int, Record]:
    """Each step that stands overruled after it was published, by the entry of its last overruling."""
    latest = {}
    for each in history.records:
        step = history.in_force(each.entry.detail["overrules"]) if "overrules" in each.entry.detail else None
        if step and step.overrulings:
            latest[step.entry.number] = each.entry.number
    return {number: history[step] for step, number in latest.items()}


def _outcomes(history: History) -> Iterator[Outcome]:
    for record in reversed(history.live):
        events = list(enumerate((each for each in record.events if each.strike), 1))
        yield from (Outcome(record.entry.number, place, event) for place, event in reversed(events))


def must_exist(history: History, entry: int) -> None:
    if entry > len(history.records):
        refuse("no-such-entry", last=str(len(history.records)))


def undo_on(history: History, entry: int, card: range) -> Record | None:
    """The undo or the overruling that a number stands for: its own entry, or its card's."""
    record = history[entry]
    numbers = card if entry == card[-1] or record.entry.kind == "narration" else [entry]
    return next((history[each] for each in numbers if history[each].entry.kind == "undo"), None)


def step_for(history: History, entry: int, card: range) -> Record:
    """The step that an undo starts from. A card's number stands for all that the card told of one exchange."""
    on_card = [step for each in card if each <= entry and (step := history.in_force(each)) and can_be_undone(step)]
    named = history[entry]
    if isinstance(named.ruling, rulings.Admit) and not on_card:
        refuse("entrance-cannot-be-undone", number=str(entry))
    if not on_card:
        is_withdrawn = named.entry.kind in ("answer", "ruling") and can_be_undone(named)
        later = (each for each in history.since(named) if can_be_undone(each) and not is_withdrawn)
        return next(later, None) or refuse("entry-cannot-be-undone", number=str(entry))
    last = on_card[-1]
    if entry < card[-1] or not is_play(last) or (last.entry.kind == "ruling" and last.overrulings):
        return last
    start = history.exchange_of(last).entry.number
    return next(each for each in on_card if each.entry.number >= start)


def outcome_for(history: History, entry: int | None, card: range, blow: int | None) -> tuple[Record, int]:
    """The step to overrule and the outcome's place in it. `blow` counts the outcomes on the card."""
    told = [each for each in history.live if each.strikes]
    found = told[-1:] if entry is None else _told_at(history, told, entry, card)
    if found and found[0].entry.detail.get("automatic") != ROUND:
        # The outcomes that waited for it were told on its card.
        earlier = reversed(told[: told.index(found[0])])
        found[:0] = reversed(list(takewhile(lambda each: each.entry.detail.get("automatic") == ROUND, earlier)))
    outcomes = [(each, place) for each in found for place in range(1, len(each.strikes) + 1)]
    if not outcomes:
        refuse("no-outcome-to-overrule")
    if blow is not None:
        return outcomes[blow - 1] if blow <= len(outcomes) else refuse("no-such-blow", most=len(outcomes))
    undo = undo_on(history, entry, card) if entry else None
    again = (found[-1], undo.entry.detail.get("blow")) if undo else None
    return next((each for each in outcomes if each == again), outcomes[-1])


def _told_at(history: History, told: list[Record], entry: int, card: range) -> list[Record]:
    """The steps with the outcomes that a number stands for: its card's, or else those nearest to it."""
    own, undo = history.in_force(entry), undo_on(history, entry, card)
    if undo and "overrules" in undo.entry.detail and not (own and own.strikes):
        own = history.in_force(undo.entry.detail["overrules"])
    if own and own.strikes:
        return [own]
    if on_card := [step for each in card if (step := history.in_force(each)) and step.strikes]:
        return on_card
    if own and own.entry.kind == "answer":
        return [each for each in told if each.entry.number > own.entry.number][:1]
    is_step = history[entry].entry.kind in ("answer", "ruling")
    return [] if is_step else [each for each in told if each.entry.number < entry][-1:]
