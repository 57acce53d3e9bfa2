"""Keeps track of the posts that players made in the channel, so that their prose is linked and not posted again."""

from difflib import SequenceMatcher

import msgspec

from bot.duels.transaction import Transaction
from bot.journal.entries import Record
from bot.model.duel import UNDER_WAY, Duel
from bot.model.heard import Heard, Source, digest_of, flattened

#: How many posts a duel remembers, and of those how many of one player's may wait for a move.
MOST_HEARD, MOST_WAITING = 24, 5
#: A text that shares this much with a waiting post is a new version of it.
_ALIKE = 0.6


def find(duel: Duel, message: int, user: int | None = None) -> Heard | None:
    return next((each for each in duel.heard if each.source.message == message and user in (None, each.user)), None)


def note(tx: Transaction, source: Source, text: str, *, claimed: bool = False) -> Heard:
    """Adds a post of the caller's, or takes its new text."""
    duel, user = tx.duel, tx.caller.user
    earlier = find(duel, source.message, user)
    post = Heard(source=source, user=user, after=duel.entries, digest=digest_of(text), text=text, claimed=claimed)
    if earlier:
        post.questions = earlier.questions
        duel.heard.remove(earlier)
    duel.heard.append(post)
    for each in [each for each in duel.heard if each.user == user and each.text][:-MOST_WAITING]:
        _let_go(each)
    for each in [each for each in duel.heard[:-MOST_HEARD] if not each.text]:
        duel.heard.remove(each)
        duel.heard_until = max(duel.heard_until, 0 if each.claimed else each.source.message)
    return post


def take(tx: Transaction, fighter: str, text: str) -> Source | None:
    """The post that has the prose of the move about to be journalled, if there is one.

    The caller's other waiting posts are part of the scene too, and each gets an entry of its own first.
    """
    theirs = [each for each in reversed(tx.duel.heard) if each.user == tx.caller.user]
    used = next((each for each in theirs if text and _holds(each, text)), None)
    for each in reversed(theirs):
        if each is not used and each.waits and each.digest and not each.questions and not _is_retold(each, text):
            record = tx.draft_entry("prose", fighter=fighter)
            enclose(record, each.text, each.source)
            tx.write(record)
            each.played = record.entry.number
        if each is not used:
            _let_go(each)
    if used is None:
        return None
    is_linkable, rest = bool(used.digest), flattened(used.text).removeprefix(flattened(text))
    _let_go(used)
    used.played = tx.duel.entries + 1
    if rest and is_linkable:
        # The end of a post may be kept back for its author's next move.
        tx.duel.heard.append(msgspec.structs.replace(used, digest=digest_of(rest), played=0, questions=0))
    return used.source if is_linkable else None


def _holds(post: Heard, text: str) -> bool:
    return not post.played and (post.digest == digest_of(text) or flattened(post.text).startswith(flattened(text)))


def _is_retold(post: Heard, text: str) -> bool:
    return SequenceMatcher(None, post.text.split(), text.split()).ratio() >= _ALIKE


def _let_go(post: Heard) -> None:
    post.text, post.in_question = "", False


def enclose(record: Record, text: str, source: Source | None) -> None:
    """Journals prose as it is now, with where it was posted."""
    record.enclose("prose", text, "personal", record.entry.actor)
    if source:
        where = {"channel": str(source.channel), "message": str(source.message), "proxy": source.proxy}
        record.enclose("post", msgspec.json.encode(where).decode(), "personal", record.entry.actor)


def tidy(tx: Transaction) -> None:
    """Lets go of each post whose decision is no longer open, and frees those whose move was withdrawn."""
    duel = tx.duel
    withdrawn = {number for each in tx.records for number in each.entry.withdraws} - {
        *duel.to_repeat,
        *(each.entry.repeats for each in tx.records),
    }
    for post in duel.heard:
        post.played = 0 if post.played in withdrawn else post.played
        if post.text and not (duel.status in UNDER_WAY and _is_still_asked(duel, post)):
            _let_go(post)


def _is_still_asked(duel: Duel, post: Heard) -> bool:
    return any(duel.player_of(key) == post.user and each.opened <= post.after for key, each in duel.tickets.items())
