"""One step of a fight: the rules decide, the journal records, and the story is told."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from bot.duels import curtain, hearing, lifecycle
from bot.duels.transaction import Transaction
from bot.journal.dice import ProvableDice, commitment, new_secret
from bot.journal.entries import Member, Record
from bot.model.beats import Speech, Verdict
from bot.model.duel import Seat, Withheld
from rules.core import rulings
from rules.core.dice import Dice
from rules.core.events import REVEALED, Event
from rules.core.moves import FATO, Answer
from rules.core.overruling import resolve
from rules.core.phrases import Phrase, say
from rules.core.referee import Step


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
    detail |= {"rulebook": referee.ruleset.text} if referee.ruleset.text else {}
    record = tx.draft_entry("opened", commits=commitment(duel.secrets[0]), detail=detail)
    enlist(tx, record, duel.seats.values())
    if duel.terms.note:
        record.enclose("terms", duel.terms.note, "personal", record.entry.cast[0].person or record.entry.actor)
    entrants = [seat.entrant(opens=seat.id in duel.openers) for seat in duel.seats.values()]
    chair = rulings.Chair(present=True, hold=duel.hold) if duel.fato else None
    events = _resolve(tx, record, lambda dice: referee.start(entrants, duel.terms.options, dice, chair))
    tx.write(record)
    _journal_prologue(tx)
    tx.story += [say("duel-opens", who=tuple(duel.seats)), *events]


def _journal_prologue(tx: Transaction) -> None:
    duel = tx.duel
    for each in duel.prologue:
        record = tx.draft_entry("narration", by_caller=False)
        record.entry.actor = duel.people[each.user].id
        record.enclose("prose", each.text, "personal", record.entry.actor)
        tx.write(record)
    duel.prologue = []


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
    source = hearing.take(tx, fighter, text) if duel.heard and tx.by and not (automatic or grounds) else None
    record = tx.draft_entry("answer", by_caller=not automatic, fighter=fighter)
    record.entry.detail = {"automatic": automatic} if automatic else {}
    if grounds:
        state_grounds(tx, record, grounds)
    if duel.fresh_outcome or not duel.exchange_from:
        duel.exchange_from = record.entry.number
    duel.pinged = [user for user in duel.pinged if user != duel.player_of(fighter)]
    duel.truce, duel.to_repeat = [], []
    if automatic in ("", "silence"):
        duel.undone = []
    events = _resolve(tx, record, lambda dice: referee.apply(tx.state, full, dice), answered=fighter)
    secret = was_sealed or fighter in tx.state.sealed or any(_reveals(each) == fighter for each in events)
    record.put("answer", full, "sealed" if secret else None)
    if text:
        record.entry.detail |= {"prose_sealed": True} if secret else {}
        hearing.enclose(record, text, source)
    tx.write(record)
    user, author = (tx.by.user, tx.by.name) if tx.by and not automatic else (None, "")
    if secret:
        # Of a secret choice that was changed, only the last is told, though every line of prose is.
        duel.withheld = [each for each in duel.withheld if each.fighter != fighter or each.text]
        duel.withheld.append(
            Withheld(fighter, record.entry.number, user, author, text, full.move, shown, source=source)
        )
    elif text or (fighter != FATO and (shown if events else any(each.defence for each in tx.pending))):
        # With no prose, a move has a line of its own only if the rules' events would leave something untold.
        tx.story.append(Speech(fighter, author, text, record.entry.number, full.move, shown, source=source))
    _tell_step(tx, record, events)


def _chosen(tx: Transaction, full: Answer) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    decision = tx.decision(full.fighter)
    move = (decision and decision.move(full.move)) or tx.referee.catalogue[full.move]
    return {each.key: full.fields[each.key] for each in move.fields if full.fields[each.key] != each.default}


def rule(
    tx: Transaction, ruling: rulings.Ruling, grounds: Grounds | None = None, text: str = "", *, untold: bool = False
) -> None:
    """Applies a ruling: a Fato's, with their grounds, or one that follows from a player's or the bot's own act.

    `untold` has the bot publish an outcome behind the curtain.
    """
    record = tx.draft_entry("ruling", by_caller=not untold)
    if untold:
        curtain.draw(tx, record)
    if isinstance(ruling, rulings.End | rulings.Remove) and not grounds:
        tx.duel.undone = []
    if isinstance(ruling, rulings.Afflict | rulings.Several):
        _seal_new_conditions(tx, record)
    verdict = state_grounds(tx, record, grounds) if grounds else None
    if isinstance(ruling, rulings.Admit):
        enlist(tx, record, [tx.duel.seats[ruling.entrant.id]])
    if text:
        record.enclose("prose", text, "personal", record.entry.actor)
    events = _resolve(tx, record, lambda dice: tx.referee.rule(tx.state, ruling, dice))
    record.put("ruling", ruling, "hidden" if isinstance(ruling, rulings.Admit) and ruling.entrant.hidden else None)
    tx.write(record)
    _tell_step(tx, record, events, verdict)


def _seal_new_conditions(tx: Transaction, record: Record) -> None:
    for key, name in tx.duel.conditions.items():
        if key not in tx.before.duel.conditions:
            record.enclose(f"name:{key}", name, "personal", record.entry.actor)


def _tell_step(tx: Transaction, record: Record, events: list[Event], verdict: Verdict | None = None) -> None:
    """A ruling's own card says what it did. Behind a curtain, play goes untold."""
    is_bare = verdict and (not verdict.what or record.entry.repeats)
    while verdict and is_bare and events and not (_reveals(events[0]) or events[0].rolls):
        verdict.what.append(events.pop(0).phrase)
        is_bare = isinstance(record.ruling, rulings.Several | rulings.Afflict)
    if tx.state.ending is not None:
        curtain.lift(tx)
    if tx.duel.curtain and (record.entry.kind == "answer" or any(each.strike for each in events)):
        tx.duel.curtain.events += [(record.entry.number, each) for each in events if not _reveals(each)]
        events = [each for each in events if _reveals(each)]
    tell(tx, events)


def state_grounds(tx: Transaction, record: Record, grounds: Grounds) -> Verdict:
    """Journals a ruling's reason, and starts its card."""
    duel = tx.duel
    saw_dice = grounds.saw_dice or duel.dice_showing or bool(duel.to_repeat or duel.curtain or tx.held)
    record.entry.saw_dice, duel.ruled = saw_dice, True
    record.enclose("reason", grounds.reason, "personal", record.entry.actor)
    what = [grounds.announce] if grounds.announce else []
    verdict = Verdict(tx.caller.name, what, grounds.reason, saw_dice, duel.fresh_outcome)
    tx.story.append(verdict)
    return verdict


def repeat(
    tx: Transaction,
    earlier: Record,
    origin: Record,
    changes: Mapping[int, rulings.Publish],
    how: Literal["again", "correction", "reinstated"] = "again",
) -> None:
    """Resolves a withdrawn entry again, with the nonce and the secret that it had. `origin` is its first version.

    A correction is signed afresh, since its author has seen the dice. What is reinstated has been told already.
    """
    duel, old, given = tx.duel, earlier.entry, earlier.given
    record = tx.draft_entry(old.kind, by_caller=how == "correction", fighter=old.fighter, repeats=old.number)
    entry = record.entry
    entry.nonce, entry.secret = old.nonce, old.secret
    entry.detail = {"overruled": {str(place): each for place, each in changes.items()}} if changes else {}
    entry.detail |= {} if how == "again" else {how: origin.entry.number}
    if earlier.answer and (duel.fresh_outcome or not duel.exchange_from):
        duel.exchange_from = entry.number
    if curtain.hides(duel, earlier):
        curtain.draw(tx, record)
    verdict = _sign_again(tx, record, origin) if how == "correction" else None
    events = _resolve(tx, record, lambda dice: resolve(tx.referee, tx.state, dice, given, changes), old.fighter)
    role: Literal["answer", "ruling"] = "answer" if earlier.answer else "ruling"
    record.put(role, given, old.seals[role].privacy if role in old.seals else None)
    tx.write(record)
    for kept in duel.withheld:
        if kept.entry == origin.entry.number:
            kept.repeated_at, kept.withdrawn = entry.number, False
    if how == "reinstated" and not duel.curtain:
        events = [each for each in events if _reveals(each)]
    _tell_step(tx, record, events, verdict)


def _sign_again(tx: Transaction, record: Record, origin: Record) -> Verdict:
    """The reason stays its author's, so that their erasure reaches this copy too."""
    reason = origin.text("reason") or "…"
    record.entry.saw_dice = True
    record.enclose("reason", reason, "personal", origin.entry.actor if origin.text("reason") else record.entry.actor)
    verdict = Verdict(tx.caller.name, [say("verdict-correction", entry=str(origin.entry.number))], reason, True)
    tx.story.append(verdict)
    return verdict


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
        Speech(each.fighter, each.author, each.text, each.entry, each.move, each.fields, source=each.source)
        for each in released
        if each.text or each.fields
    ]
