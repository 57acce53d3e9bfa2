"""One step of a fight: the rules decide, the journal records, and the story is told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from bot.duels import lifecycle
from bot.duels.transaction import Transaction
from bot.journal.dice import ProvableDice, commitment, new_secret
from bot.journal.entries import Member, Record
from bot.model.beats import Speech, Verdict
from bot.model.duel import Seat, Withheld
from rules.core import rulings
from rules.core.dice import Dice
from rules.core.events import REVEALED, Event
from rules.core.moves import FATO, Answer
from rules.core.phrases import Phrase, say
from rules.core.referee import State, Step


@dataclass(frozen=True)
class Grounds:
    """A Fato's reason for a ruling, and what to announce besides the rules' own events."""

    reason: str
    announce: Phrase | None = None
    #: Whether they had seen the dice, when the duel alone cannot tell.
    saw_dice: bool = False


def open_duel(tx: Transaction) -> None:
    """Publishes the hash of a fresh secret, and starts the fight."""
    duel, referee = tx.duel, tx.referee
    lifecycle.start(duel, tx.now, new_secret())
    terms = {"options": duel.terms.options, "pace": duel.terms.pace, "safe_moves": duel.terms.safe_moves}
    detail = {"ruleset": duel.ruleset, "values": msgspec.to_builtins(referee.values), "terms": terms}
    record = tx.draft_entry("opened", commits=commitment(duel.secrets[0]), detail=detail)
    enlist(tx, record, duel.seats.values())
    if duel.terms.note:
        record.enclose("terms", duel.terms.note, "personal", record.entry.cast[0].person or record.entry.actor)
    entrants = [seat.entrant() for seat in duel.seats.values()]
    chair = rulings.Chair(present=True, hold=duel.hold) if duel.fato else None
    events = _resolve(tx, record, lambda dice: referee.start(entrants, duel.terms.options, dice, chair))
    tx.write(record)
    tx.story += [
        say("duel-opens", who=tuple(duel.seats)),
        say("secret-committed", hash=record.entry.commits or ""),
        *events,
    ]


def enlist(tx: Transaction, record: Record, seats: Iterable[Seat]) -> None:
    for seat in seats:
        person = None if seat.user is None else tx.duel.person(seat.user).id
        record.entry.cast.append(Member(seat.id, seat.side, person, seat.preset, seat.npc, seat.hidden))
        record.enclose(f"name:{seat.id}", seat.name, "personal", person or record.entry.actor)


def answer(
    tx: Transaction, given: Answer, text: str = "", *, automatic: str = "", grounds: Grounds | None = None
) -> None:
    """Makes a move. `automatic` says why the bot made it; `grounds` are a Fato's for acting in a player's place."""
    duel, referee, fighter = tx.duel, tx.referee, given.fighter
    full = referee.check(tx.state, given)
    shown = _chosen(tx, full)
    was_sealed = any(each.sealed for each in tx.pending if each.fighter == fighter)
    record = tx.draft_entry("answer", by_caller=not automatic, fighter=fighter)
    record.entry.detail = {"automatic": automatic} if automatic else {}
    if grounds:
        state_grounds(tx, record, grounds)
    if duel.fresh_outcome or not duel.exchange_from:
        duel.exchange_from = record.entry.number
    duel.pinged = [user for user in duel.pinged if user != duel.player_of(fighter)]
    duel.truce, duel.to_repeat = [], []
    events = _resolve(tx, record, lambda dice: referee.apply(tx.state, full, dice), answered=fighter)
    secret = was_sealed or fighter in tx.state.sealed or any(_reveals(each) == fighter for each in events)
    record.put("answer", full, "sealed" if secret else None)
    if text:
        record.entry.detail |= {"prose_sealed": True} if secret else {}
        record.enclose("prose", text, "personal", record.entry.actor)
    tx.write(record)
    user, author = (tx.by.user, tx.by.name) if tx.by and not automatic else (None, "")
    if secret:
        # Of a secret choice that was changed, only the last is told, though every line of prose is.
        duel.withheld = [each for each in duel.withheld if each.fighter != fighter or each.text]
        duel.withheld.append(Withheld(fighter, record.entry.number, user, author, text, full.move, shown))
    elif text or (fighter != FATO and (shown if events else any(each.defence for each in tx.pending))):
        # With no prose, a move has a line of its own only if the rules' events would leave something untold.
        tx.story.append(Speech(fighter, author, text, record.entry.number, full.move, shown))
    tell(tx, events)


def _chosen(tx: Transaction, full: Answer) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    decision = tx.decision(full.fighter)
    move = (decision and decision.move(full.move)) or tx.referee.catalogue[full.move]
    return {each.key: full.fields[each.key] for each in move.fields if full.fields[each.key] != each.default}


def rule(tx: Transaction, ruling: rulings.Ruling, grounds: Grounds | None = None, text: str = "") -> None:
    """Applies a ruling: a Fato's, with their grounds, or one that follows from a player's or the bot's own act."""
    record = tx.draft_entry("ruling")
    verdict = state_grounds(tx, record, grounds) if grounds else None
    if isinstance(ruling, rulings.Admit):
        enlist(tx, record, [tx.duel.seats[ruling.entrant.id]])
    if text:
        record.enclose("prose", text, "personal", record.entry.actor)
    events = _resolve(tx, record, lambda dice: tx.referee.rule(tx.state, ruling, dice))
    record.put("ruling", ruling, "hidden" if isinstance(ruling, rulings.Admit) and ruling.entrant.hidden else None)
    tx.write(record)
    if verdict and not verdict.what and events and not _reveals(events[0]):
        verdict.what.append(events.pop(0).phrase)
    tell(tx, events)


def state_grounds(tx: Transaction, record: Record, grounds: Grounds) -> Verdict:
    """Journals a ruling's reason, and starts its card."""
    duel = tx.duel
    saw_dice = grounds.saw_dice or duel.dice_showing or bool(duel.to_repeat) or tx.state.strike is not None
    record.entry.saw_dice, duel.ruled = saw_dice, True
    record.enclose("reason", grounds.reason, "personal", record.entry.actor)
    verdict = Verdict(tx.caller.name, [grounds.announce] if grounds.announce else [], grounds.reason, saw_dice)
    tx.story.append(verdict)
    return verdict


def repeat(
    tx: Transaction,
    earlier: Record,
    step: Callable[[State, Dice], Step],
    ruling: rulings.Ruling | None,
    changes: dict[int, rulings.Publish],
) -> None:
    """Resolves a withdrawn entry again, with the nonce and the secret that it had."""
    old = earlier.entry
    record = tx.draft_entry(old.kind, by_caller=False, fighter=old.fighter, repeats=old.number)
    record.entry.nonce, record.entry.secret = old.nonce, old.secret
    if earlier.answer and (tx.duel.fresh_outcome or not tx.duel.exchange_from):
        tx.duel.exchange_from = record.entry.number
    events = _resolve(tx, record, lambda dice: step(tx.state, dice), answered=old.fighter)
    role: Literal["answer", "ruling"] = "ruling" if ruling else "answer"
    record.put(role, ruling or earlier.answer, old.seals[role].privacy if role in old.seals else None)
    if changes:
        record.entry.detail = {"overruled": {str(place): each for place, each in changes.items()}}
    tx.write(record)
    for kept in tx.duel.withheld:
        if kept.latest == old.number:
            kept.repeated_at, kept.withdrawn = record.entry.number, False
    tell(tx, events)


def _resolve(tx: Transaction, record: Record, step: Callable[[Dice], Step], answered: str | None = None) -> list[Event]:
    duel, entry = tx.duel, record.entry
    if entry.nonce is None:
        entry.nonce, entry.secret = tx.next_nonce(answered or ""), len(duel.secrets) - 1
    dice = ProvableDice(duel.secrets[entry.secret], entry.nonce)
    state, events = step(dice)
    tx.advance(state, answered)
    entry.dice = dice.rolled
    record.put("events", list(events), tx.privacy())
    for event in events:
        duel.dice_showing = event.strike is None and (duel.dice_showing or any(each.faces for each in event.rolls))
    if answered or any(event.strike for event in events):
        duel.fresh_outcome = any(event.strike for event in events)
    return events


def _reveals(event: Event) -> str | None:
    return str(event.phrase.args["who"]) if event.phrase.key == REVEALED else None


def tell(tx: Transaction, events: list[Event]) -> None:
    """Adds events to the story, with each sealed answer's prose at the point where it is revealed."""
    for event in events:
        if fighter := _reveals(event):
            _release(tx, [each for each in tx.duel.withheld if each.fighter == fighter])
        else:
            tx.story.append(event)
    if not tx.duel.to_repeat:
        _release(tx, [each for each in tx.duel.withheld if each.fighter not in tx.state.sealed])


def _release(tx: Transaction, due: list[Withheld]) -> None:
    released = [each for each in due if not each.withdrawn]
    tx.duel.withheld = [each for each in tx.duel.withheld if each not in released]
    tx.story += [
        Speech(each.fighter, each.author, each.text, each.entry, each.move, each.fields)
        for each in released
        if each.text or each.fields
    ]
