"""Resolving withdrawn steps again, in their order and with the dice that they had."""

from collections.abc import Iterable, Sequence

import msgspec

from bot.cards import story
from bot.duels import curtain, steps
from bot.duels.fato.history import SEATING, History, is_forfeit, is_play
from bot.duels.play.moves import DRAFT
from bot.duels.transaction import Transaction
from bot.journal.dice import ProvableDice
from bot.journal.entries import Record
from bot.model.duel import Changed
from bot.model.message import Post
from bot.model.order import Order
from bot.store import drafts
from rules.core import rulings
from rules.core.errors import Refusal
from rules.core.events import Strike
from rules.core.overruling import stopping
from rules.core.phrases import Phrase, say


async def finish(tx: Transaction, history: History | None = None) -> None:
    """Resolves again the steps that an undo left waiting, until an outcome has to wait for the Fato."""
    duel = tx.duel
    if not duel.to_repeat:
        return
    history, lost = history or await History.of(tx), list[Record]()
    while duel.to_repeat and _take(tx, history, history[duel.to_repeat[0]], lost):
        del duel.to_repeat[0]
    let_go(tx, history, lost, "no_longer")
    tx.issue_tickets()
    if not duel.to_repeat:
        steps.tell(tx, [])
        bring_up_to_date(tx)


def _take(tx: Transaction, history: History, record: Record, lost: list[Record]) -> bool:
    """Repeats a step or adds it to those lost. False if the Fato must publish an outcome first."""
    duel, number = tx.duel, record.entry.number
    say_so = duel.changed if duel.changed and duel.changed.entry == number else Changed(number, record.overrulings)
    duel.changed = None
    if isinstance(record.ruling, SEATING) and not (record.events or record.entry.dice):
        return True
    while tx.state.strike and is_play(record) and not isinstance(record.ruling, rulings.Publish):
        if duel.hold:
            return False
        steps.rule(tx, rulings.Publish())
    if tx.state.ending or (lost and not _is_asked_alike(tx, history, record)):
        lost.append(record)
        return True
    # Outcomes stop where they stopped the first time, or what followed them would draw other dice.
    then = history.state_before(record)
    _seat(tx, then.chaired or _can_now_be_judged(tx, history, record), then.hold)
    try:
        return _repeat(tx, history, record, say_so)
    except Refusal:
        if say_so.decided:
            raise
        lost.append(record)
        return True


def _can_now_be_judged(tx: Transaction, history: History, record: Record) -> bool:
    """Whether it is the last move, and an action that had no effect only because no Fato was there to judge it."""
    unjudged = any(each.phrase.key in ("other-as-written", "other-unjudged") for each in record.events)
    return unjudged and tx.duel.fato is not None and not any(is_play(history[each]) for each in tx.duel.to_repeat[1:])


def _is_asked_alike(tx: Transaction, history: History, record: Record) -> bool:
    """Whether a move would answer the kind of question that it did, and not a later one."""
    if record.entry.kind != "answer":
        return True
    then, asked = history.asked(record)
    old, new = asked.get(record.entry.fighter or ""), tx.referee.pending(tx.state)
    return then.round == tx.state.round and any(
        old is None or (each.fighter, each.defence) == (old.fighter, old.defence) for each in new
    )


def _repeat(tx: Transaction, history: History, record: Record, say_so: Changed) -> bool:
    duel, origin = tx.duel, history.origin(record)
    changes, unmatched = _work_out(tx, record, say_so)
    if say_so.strike and duel.hold and not curtain.hides(duel, record):
        duel.changed = say_so
        return False
    steps.repeat(tx, record, origin, changes)
    for place in unmatched & say_so.earlier.keys():
        _tell_fato(tx, _overruling_lost(record, place, "no_longer"))
    if _tests(record) != _tests(tx.records[-1]):
        _tell_fato(tx, say("test-comes-out-otherwise", entry=str(origin.entry.number)))
    return True


def _work_out(tx: Transaction, record: Record, say_so: Changed) -> tuple[dict[int, rulings.Publish], set[int]]:
    """Tries a step out, and notes in `say_so` its first outcome that differs from what was published.

    Returns the overrulings by their outcomes' new places, and the old places of the outcomes that are gone.
    """
    unmatched = dict(enumerate(record.strikes, 1))
    was: dict[int, Strike | None] = {}
    changes: dict[int, rulings.Publish] = {}

    def decide(place: int, strike: Strike) -> rulings.Publish:
        old = next((at for at, each in unmatched.items() if _parties(each) == _parties(strike)), 0)
        was[place] = unmatched.pop(old, None)
        changes[place] = say_so.decided.get(place) or say_so.earlier.get(old) or rulings.Publish()
        return changes[place]

    dice = ProvableDice(tx.duel.secrets[record.entry.secret], record.entry.nonce or "")
    events = stopping(tx.referee, tx.state, dice, record.given, decide).events
    outcomes = enumerate((each.strike for each in events if each.strike), 1)
    differing = ((at, each) for at, each in outcomes if at not in say_so.decided and _differs(was.get(at), each))
    say_so.place, say_so.strike = next(differing, (0, None))
    say_so.as_shown = changes.get(say_so.place, rulings.Publish())
    return {place: each for place, each in changes.items() if each != rulings.Publish()}, set(unmatched)


def _parties(strike: Strike) -> tuple[str, str, str]:
    return strike.by, strike.at, strike.attempt


def _differs(old: Strike | None, new: Strike) -> bool:
    if old is not None and old.overruled and new.overruled:
        return (old.hit, old.damage) != (new.hit, new.damage)
    return msgspec.json.encode(old) != msgspec.json.encode(new)


def _tests(record: Record) -> list[str]:
    return [each.phrase.key for each in record.events if each.phrase.key in ("trial-passed", "trial-failed")]


def keep_rulings(tx: Transaction, history: History, records: Iterable[Record]) -> None:
    """Lets withdrawn moves go, so that the players choose again, and repeats the rulings that stand without them."""
    bring_chair_up_to_date(tx)
    dropped, refused = [], []
    for each in (each for each in records if not isinstance(each.ruling, SEATING)):
        if is_play(each) or is_forfeit(each) or isinstance(each.ruling, rulings.End):
            dropped.append(each)
            continue
        try:
            steps.repeat(tx, each, history.origin(each), {})
        except Refusal:
            refused.append(each)
    let_go(tx, history, dropped, "choose")
    let_go(tx, history, refused, "no_longer")
    bring_up_to_date(tx)


async def give_up(tx: Transaction) -> None:
    """Drops the moves that waited to be resolved again. They are withdrawn already, so the players choose afresh."""
    duel = tx.duel
    if duel.to_repeat:
        history = await History.of(tx)
        waiting, duel.to_repeat, duel.changed = [history[number] for number in duel.to_repeat], [], None
        keep_rulings(tx, history, waiting)
        tx.issue_tickets()


def let_go(tx: Transaction, history: History, records: Sequence[Record], why: str) -> None:
    """Says which withdrawn steps will not stand again, marks their cards, and forgives their missed deadlines."""
    movers = dict.fromkeys(each.entry.fighter or "" for each in records if each.entry.kind == "answer")
    if movers and why == "no_longer":
        _tell_fato(tx, say("replay-stopped", who=tuple(movers)))
    for each in records:
        origin = history.origin(each).entry
        for place in each.overrulings:
            _tell_fato(tx, _overruling_lost(each, place, why))
        if each.entry.kind == "ruling" and not isinstance(each.ruling, (rulings.Publish, *SEATING)):
            cause = "over" if tx.state.ending else why
            _tell_fato(tx, say("ruling-cannot-stand", entry=str(origin.number), why=cause))
        forgive_silence(tx, history.origin(each))
    mark(tx, history, [each for each in records if not each.events])


def forgive_silence(tx: Transaction, record: Record) -> None:
    if is_forfeit(record) or record.entry.detail.get("automatic") == "silence":
        seat = tx.duel.seats[record.fighter or ""]
        seat.silences = max(0, seat.silences - 1)


def _overruling_lost(record: Record, place: int, why: str) -> Phrase:
    strike = record.strikes[place - 1]
    return say("overruling-cannot-stand", entry=str(record.entry.number), who=strike.by, why=why)


def _tell_fato(tx: Transaction, notice: Phrase) -> None:
    tx.story.append(notice)
    tx.outbox.for_fato.append(notice)


def mark(tx: Transaction, history: History, records: Iterable[Record], *, lifted: bool = False) -> None:
    """Writes over the cards that told of these steps that they are withdrawn, or that they stand again."""
    numbers = set()
    for record in (each for each in records if not isinstance(each.ruling, SEATING) or each.events):
        while record.entry.repeats and ("reinstated" in record.entry.detail or not record.events):
            record = history[record.entry.repeats]
        numbers.add(record.entry.number)
    undo = next(each for each in reversed([*history.records, *tx.records]) if each.entry.kind == "undo")
    if numbers:
        text = story.withdrawal_mark(tx.before, undo.entry.number, lifted=lifted)
        tx.outbox.afterwards.append(Post("mark", text, marks=sorted(numbers)))


async def return_sealed_prose(tx: Transaction) -> None:
    """Makes a draft of the prose of each sealed choice that was withdrawn and will not be resolved again."""
    duel = tx.duel
    for each in [each for each in duel.withheld if each.withdrawn and each.latest not in duel.to_repeat]:
        duel.withheld.remove(each)
        draft = 0
        if each.text and each.user is not None:
            order = Order(duel=duel.number, fighter=each.fighter, action=each.move, text=each.text)
            draft = await drafts.keep_for(tx.db, duel.guild, each.user, duel.channel, DRAFT, order)
        for undone in duel.undone[-1:]:
            undone.returned.append(each)
            undone.drafts[each.entry] = draft


def bring_up_to_date(tx: Transaction) -> None:
    """Tells a restored state of the fighters who have joined since, of who is hidden, and of who is in the chair."""
    for seat in tx.duel.seats.values():
        if seat.id not in tx.state.fighters and tx.state.ending is None:
            steps.rule(tx, rulings.Admit(seat.entrant()))
    bring_hiding_up_to_date(tx)
    bring_chair_up_to_date(tx)


def bring_hiding_up_to_date(tx: Transaction) -> None:
    for fighter in tx.state.fighters.values():
        if fighter.hidden != tx.duel.seats[fighter.id].hidden and tx.state.ending is None:
            steps.rule(tx, rulings.Hide(fighter.id, not fighter.hidden))


def bring_chair_up_to_date(tx: Transaction) -> None:
    _seat(tx, tx.duel.fato is not None, tx.duel.hold)


def _seat(tx: Transaction, present: bool, hold: bool) -> None:
    if tx.state.ending is None and (tx.state.chaired, tx.state.hold) != (present, hold):
        steps.rule(tx, rulings.Chair(present, hold))
