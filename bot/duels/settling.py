"""Works out which of a duel's open questions a transaction has answered, so that their cards show it."""

from collections.abc import Iterator

from bot.cards import board, challenge, night, questions
from bot.duels import hearing
from bot.duels.transaction import Transaction
from bot.model.duel import OVER, Request
from bot.model.heard import Heard
from bot.model.message import Message, Post
from rules.core.phrases import Phrase, say

TRUCE, PAUSE = "truce", "pause"


def about_request(request: Request) -> str:
    return f"join {request.id}"


def about_post(post: Heard) -> str:
    return f"post {post.source.message} {post.questions}"


def posts(tx: Transaction) -> list[Post]:
    answered = (*_truce(tx), *_pause(tx), *_requests(tx), *_questions(tx))
    return [Post("settle", shown, asks=key) for key, shown in answered]


def _truce(tx: Transaction) -> Iterator[tuple[str, Message]]:
    old, new = tx.before.duel, tx.duel
    if not old.truce or list(old.truce) == new.truce:
        return
    last = new.seats_of(old.truce[-1])
    agreed = len(new.truce) > len(old.truce) or (new.ending is not None and new.ending.reason == "truce")
    if tx.by and (agreed or tx.outbox.truce_refused):
        answer = say("truce-agreed" if agreed else "truce-refused", name=tx.by.name)
    elif new.truce and last:
        return
    else:
        answer = say("truce-lapsed", why="ended" if new.status in OVER else "play")
    yield TRUCE, board.truce_answered(tx.snapshot(), last[0].id, answer) if last else Message()


def _pause(tx: Transaction) -> Iterator[tuple[str, Message]]:
    offer, new = tx.before.duel.pause_offer, tx.duel
    if offer is None or (new.pause_offer and (new.pause_offer.at, new.pause_offer.hours) == (offer.at, offer.hours)):
        return
    if tx.by is None or new.pause_offer or new.status in OVER or tx.now >= offer.until:
        answer = say("pause-lapsed")
    else:
        answer = say("pause-agreed" if new.pause and new.pause.at == tx.now else "join-refused", name=tx.by.name)
    yield PAUSE, night.answered(tx.snapshot(), offer, answer)


def _requests(tx: Transaction) -> Iterator[tuple[str, Message]]:
    old, new = tx.before.duel, tx.duel
    still_open = {} if new.status in OVER else {each.id: each for each in new.requests}
    for request in () if old.status in OVER else old.requests:
        now = still_open.get(request.id)
        if request.seat.user not in new.people:
            yield about_request(request), Message()
        elif now is None:
            yield about_request(request), challenge.join_answered(tx.snapshot(), request, _fate_of(tx, request))
        elif tx.by and list(now.waits_for) != list(request.waits_for):
            yield (
                about_request(request),
                challenge.join_request(tx.snapshot(), now, say("join-agreed", name=tx.by.name)),
            )


def _fate_of(tx: Transaction, request: Request) -> Phrase:
    if tx.by is None or tx.duel.status in OVER:
        return say("join-lapsed")
    entered = [seat for seat in tx.duel.seats.values() if seat.id not in tx.before.duel.seats]
    if any(seat.user == request.seat.user for seat in entered):
        return say("join-granted", name=tx.by.name)
    return say("join-withdrawn" if tx.by.user == request.seat.user else "join-refused", name=tx.by.name)


def _questions(tx: Transaction) -> Iterator[tuple[str, Message]]:
    for asked in (each for each in tx.before.duel.heard if each.in_question):
        now = hearing.find(tx.duel, asked.source.message, asked.user)
        if now is None or not now.in_question or now.questions != asked.questions:
            yield about_post(asked), questions.settled(tx.snapshot(), asked, now)
