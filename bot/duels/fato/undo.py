"""Taking steps back. Nothing leaves the journal: a new entry withdraws old ones and restores a saved state."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

import msgspec

from bot.duels import curtain, lifecycle, pauses, results, steps
from bot.duels.fato import points, repeating
from bot.duels.fato.history import SEATING, History, is_play
from bot.duels.play.moves import DRAFT
from bot.duels.setup import entrants
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.journal.dice import commitment, new_secret
from bot.journal.entries import Record
from bot.model.duel import Changed, Undone
from bot.store import drafts, posts
from rules.core import rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.events import Strike
from rules.core.phrases import say

#: Rulings that bear on dice. Given after the last move, they correct the exchange that is resolved again.
_CORRECTIONS = (rulings.Modify, rulings.Lift, rulings.Condition, rulings.Circumstance, rulings.Afflict)
#: How many undos in a row can be taken back.
DEPTH = 10


async def undo(tx: Transaction, grounds: Grounds, entry: int | None, *, again: bool) -> None:
    """Goes back to before an entry, or else to the start of the exchange in play."""
    if tx.duel.to_repeat and entry is None:
        await (refuse("resume-first") if again else _call_off(tx, grounds))
        return
    history = await History.of(tx)
    if entry is None:
        target = history.default_point(ended=tx.duel.status == "ended") or refuse("nothing-to-undo")
        await _go_back(tx, history, target, grounds, again=again)
        return
    points.must_exist(history, entry)
    card = await posts.entries_on_card(tx.db, tx.duel.id, entry)
    earlier, own = points.undo_on(history, entry, card), history.in_force(entry)
    overruled = earlier and "overrules" in earlier.entry.detail and history.in_force(earlier.entry.detail["overrules"])
    is_last_undo = earlier and earlier.entry.number in [each.entry for each in tx.duel.undone[-1:]]
    if earlier and overruled and overruled.overrulings and again:
        await _unrule(tx, history, earlier, overruled, grounds)
    elif is_last_undo and not overruled and not (own and is_play(own)):
        await take_back(tx, grounds)
    else:
        await _go_back(tx, history, overruled or points.step_for(history, entry, card), grounds, again=again)


async def _call_off(tx: Transaction, grounds: Grounds) -> None:
    await _withdraw(tx, await History.of(tx), [], grounds)
    await repeating.give_up(tx)


async def _go_back(tx: Transaction, history: History, target: Record, grounds: Grounds, *, again: bool) -> None:
    """With `again`, what was withdrawn is then resolved with the same dice: at once if there is a correction or a
    ruling was taken back, and otherwise when the Fato, having made one, resumes the duel.
    """
    duel = tx.duel
    if isinstance(target.ruling, rulings.Judge):
        again, grounds = False, replace(grounds, announce=say("verdict-undo-judgement"))
    unruling = isinstance(target.ruling, rulings.Publish) and bool(target.overrulings)
    while again and not unruling and isinstance(target.ruling, rulings.Publish):
        # The outcome's dice were rolled in an earlier step.
        target = [each for each in history.live if is_play(each) and each.entry.number < target.entry.number][-1]
    taken, waiting = history.since(target), [history[number] for number in duel.to_repeat]
    if again and (unruling or not is_play(target)):
        grounds = replace(grounds, announce=say("verdict-undo-ruling", entry=str(target.entry.number)))
    await _withdraw(tx, history, taken, grounds)
    is_move = is_play(target) and not isinstance(target.ruling, rulings.Judge)
    rest = [*(taken if is_move else taken[1:]), *waiting]
    if not is_move:
        repeating.forgive_silence(tx, target)
    if not again:
        repeating.keep_rulings(tx, history, rest)
    else:
        duel.to_repeat = [each.entry.number for each in rest]
        duel.changed = Changed(target.entry.number, {}) if unruling else None
        if unruling or not is_move or (not waiting and _correct(tx, history, taken)):
            await _resolve(tx, history)
        elif duel.status != "frozen":
            pauses.freeze(tx, "fato")
    _warn_of_orphans(tx)


def _correct(tx: Transaction, history: History, taken: Sequence[Record]) -> bool:
    """Puts the rulings made since the last move before the dice, if they change anything there."""
    corrected = False
    for each in reversed(list(takewhile(lambda each: not is_play(each), reversed(taken)))):
        if _corrects(tx, each):
            steps.repeat(tx, each, history.origin(each), {}, "correction")
            tx.duel.to_repeat.remove(each.entry.number)
            corrected = True
    return corrected


def _corrects(tx: Transaction, record: Record) -> bool:
    ruling = record.ruling
    if ruling is None or not isinstance(
        ruling.rulings[0] if isinstance(ruling, rulings.Several) else ruling, _CORRECTIONS
    ):
        return False
    try:
        return tx.referee.rule(tx.state, ruling, ChanceDice(Random(0).random)).state != tx.state
    except Refusal:
        return False


async def _resolve(tx: Transaction, history: History) -> None:
    await repeating.finish(tx, history)
    if not tx.duel.to_repeat:
        repeating.bring_up_to_date(tx)


def _warn_of_orphans(tx: Transaction) -> None:
    if (orphans := tx.orphans()) and tx.state.ending is None:
        tx.story.append(say("orphans-will-leave", who=tuple(seat.id for seat in orphans)))
        if tx.duel.status != "frozen":
            pauses.freeze(tx, "fato")


def as_for(strike: Strike, ruling: rulings.Publish, grounds: Grounds) -> Grounds:
    """The grounds of an overruling, which speak of a blow unless the outcome is an attempt's."""
    announce = say("verdict-overrule-attempt", hit="yes" if ruling.hit else "no")
    return replace(grounds, announce=announce) if strike.attempt else grounds


async def overrule(
    tx: Transaction, ruling: rulings.Publish, grounds: Grounds, entry: int | None, blow: int | None, place: int | None
) -> None:
    """Resolves a published outcome's step again with the same dice, changed; then the steps after it.

    `blow` counts the outcomes on the entry's card, and `place` those in the entry alone.
    """
    if tx.duel.to_repeat:
        refuse("resume-first")
    history = await History.of(tx)
    points.must_exist(history, entry or 0)
    if entry and place:
        target = history.in_force(entry) or refuse("no-outcome-to-overrule")
        if place > len(target.strikes):
            refuse("no-outcome-to-overrule")
    else:
        card = await posts.entries_on_card(tx.db, tx.duel.id, entry or 0)
        target, place = points.outcome_for(history, entry, card, blow)
    number, grounds = target.entry.number, as_for(target.strikes[place - 1], ruling, grounds)
    change = Changed(number, target.overrulings, {place: ruling})
    await _change(tx, history, change, grounds, overrules=number, blow=place)


async def overrule_changed(tx: Transaction, changed: Changed, ruling: rulings.Publish, grounds: Grounds) -> None:
    """Overrules an outcome that came out differently. Its step is withdrawn already, so the entry holds the reason."""
    record = tx.draft_entry(
        "undo", detail={"restores": tx.duel.entries, "overrules": changed.entry, "blow": changed.place}
    )
    steps.state_grounds(tx, record, grounds)
    tx.write(record)
    changed.decided[changed.place] = ruling
    await repeating.finish(tx)


async def _unrule(tx: Transaction, history: History, overruling: Record, target: Record, grounds: Grounds) -> None:
    """Takes back the overruling of an outcome that had been published."""
    if tx.duel.to_repeat:
        refuse("resume-first")
    number, detail = overruling.entry.number, overruling.entry.detail
    before, place = history[detail["overrules"]].overrulings, detail.get("blow")
    others = {at: each for at, each in target.overrulings.items() if place not in (None, at)}
    grounds = replace(grounds, announce=say("verdict-undo-ruling", entry=str(number)))
    await _change(tx, history, Changed(target.entry.number, before | others), grounds, unrules=number)


async def _change(tx: Transaction, history: History, change: Changed, grounds: Grounds, **detail: int) -> None:
    taken = history.since(history[change.entry])
    await _withdraw(tx, history, taken, grounds, **detail)
    tx.duel.to_repeat, tx.duel.changed = [each.entry.number for each in taken], change
    await _resolve(tx, history)


async def take_back(tx: Transaction, grounds: Grounds) -> None:
    """Undoes the last undo: withdraws what came of it, and repeats exactly what it withdrew."""
    duel = tx.duel
    undone = duel.undone.pop() if duel.undone else refuse("no-undo-to-take-back")
    history = await History.of(tx)
    then = History(tx.referee, history.records[: undone.entry - 1]).live
    shared = len(list(takewhile(lambda pair: pair[0] is pair[1], zip(then, history.live, strict=False))))
    taken, restored = history.live[shared:], then[shared:]
    since = [each for each in (*taken, *(history[number] for number in duel.to_repeat)) if not is_play(each)]
    grounds = replace(grounds, announce=say("verdict-take-back", entry=str(undone.entry)))
    await _withdraw(tx, history, taken, grounds, takes_back=undone.entry)
    duel.withheld += undone.returned
    duel.to_repeat = [each.entry.number for each in restored]
    for each in restored:
        steps.repeat(tx, each, history.origin(each), each.overrulings, "reinstated")
    repeating.mark(tx, history, restored, lifted=True)
    await _restore(tx, undone)
    fresh = [each for each in since if history.origin(each).entry.number > undone.entry]
    if fresh := [each for each in fresh if not isinstance(each.ruling, SEATING)]:
        repeating.keep_rulings(tx, history, fresh)
    if not duel.to_repeat:
        repeating.bring_up_to_date(tx)


async def _restore(tx: Transaction, undone: Undone) -> None:
    """Puts back what an undo changed outside the fight."""
    duel = tx.duel
    duel.to_repeat = list(undone.to_repeat)
    for fighter, count in undone.silences.items():
        duel.seats[fighter].silences = count
    for each in undone.returned:
        if each.user is not None and not each.withdrawn:
            await drafts.spend(
                tx.db, msgspec.structs.replace(tx.caller, user=each.user), DRAFT, undone.drafts[each.entry]
            )
    if undone.was_frozen and duel.status == "running" and duel.to_repeat:
        pauses.freeze(tx, "fato")
    elif not undone.was_frozen and duel.freeze and duel.freeze.cause == "fato" and tx.state.ending is None:
        await pauses.thaw(tx)


async def _withdraw(
    tx: Transaction, history: History, taken: Sequence[Record], grounds: Grounds, **detail: int
) -> None:
    """Withdraws entries and restores the state from before the first of them, reopening the duel if it had ended."""
    duel, numbers = tx.duel, [each.entry.number for each in taken]
    restores = numbers[0] - 1 if numbers else duel.entries
    record = tx.draft_entry("undo", withdraws=numbers, detail={"restores": restores, **detail})
    if "takes_back" not in detail:
        silences = {seat.id: seat.silences for seat in duel.seats.values()}
        undone = Undone(record.entry.number, duel.status == "frozen", list(duel.to_repeat), silences)
        duel.undone = [*duel.undone[1 - DEPTH :], undone]
    if duel.status == "ended":
        await results.before_reopening(tx)
        await pauses.must_be_free(tx, duel.channel)
        await entrants.must_all_be_free(tx, list(duel.seats.values()))
        lifecycle.reopen(duel, new_secret())
        record.entry.commits = commitment(duel.secrets[-1])
    steps.state_grounds(tx, record, grounds)
    duel.changed = None
    if taken:
        duel.to_repeat = []
    tx.advance(history.state_before(taken[0]) if taken else tx.state, anew=True)
    duel.pinged, duel.truce, duel.fresh_outcome, duel.dice_showing = [], [], True, False
    tx.write(record)
    _announce(tx, history, record, [each for each in taken if not isinstance(each.ruling, SEATING)])
    curtain.forget(duel, numbers)
    for kept in duel.withheld:
        kept.withdrawn |= kept.latest in numbers
    repeating.bring_hiding_up_to_date(tx)


def _announce(tx: Transaction, history: History, record: Record, taken: Sequence[Record]) -> None:
    """A card that told only of a move is marked later, if the move is not resolved again."""
    if taken:
        first, last = taken[0].entry.number, taken[-1].entry.number
        tx.story.append(say("entries-withdrawn", first=str(first), last=str(last), count=len(taken)))
    if record.entry.commits:
        tx.story.append(say("duel-reopened"))
    untold = {number for number, _ in tx.duel.curtain.events} if tx.duel.curtain else set()
    repeating.mark(tx, history, [each for each in taken if each.events and each.entry.number not in untold])
