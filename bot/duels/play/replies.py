"""A post in the channel as a move: a reply to a card, a mention of the bot, or a message that is handed over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from bot.cards import questions
from bot.duels import hearing, settling
from bot.duels.play import moves, orders, understanding
from bot.duels.play.orders import WhichFighter
from bot.duels.play.understanding import Doubt
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Remark
from bot.model.heard import Heard, Source, digest_of
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.store import duels, posts
from bot.store.database import Db
from bot.store.duels import Found
from bot.wording import words_for
from rules.core import prose
from rules.core.errors import Refusal
from rules.core.moves import FATO, Decision
from rules.core.phrases import Phrase, say
from rules.core.prose import markup

#: What a player is told in private that a card says anyway.
_ON_THE_CARD = ("move-made", "move-sealed", "no-die-rolled")
_AFTER_THE_END = ("later-move-not-made", "duel-is-over")


@dataclass(frozen=True)
class Said:
    """A message that was addressed to the bot."""

    source: Source
    #: None if Discord withheld it, as for a reply that does not mention the bot.
    text: str | None
    at: float
    #: The bot's message that it replies to, if any.
    reply_to: int = 0


class Ignored(Refusal):
    """The message is no move of this duel's, and leaves no trace."""


def _ignore() -> NoReturn:
    raise Ignored


async def duel_in(channel: int, db: Db) -> Found:
    return await duels.holding(db, channel) or _ignore()


def takes_part(loaded: LoadedDuel, user: int) -> bool:
    return bool(loaded.duel.sees(user))


def _due(tx: Transaction) -> list[Decision]:
    return [each for each in orders.due_for(tx, tx.caller.user) if each.fighter != FATO]


async def hear(tx: Transaction, said: Said) -> None:
    """Plays a due player's post, remembers it, or asks about it."""
    duel, due, message = tx.duel, _due(tx), said.source.message
    is_known = message <= duel.heard_until or hearing.find(duel, message) is not None
    if not due or is_known or said.at < int(duel.started_at or 0):
        _ignore()
    opened = min(duel.tickets[each.fighter].opened for each in due)
    is_current = bool(said.reply_to) and await posts.entry_shown_by(tx.db, duel.id, said.reply_to, opened) is not None
    if said.text is None:
        _cannot_read(tx, said.source, opened) if is_current and duel.freeze is None else _ignore()
    elif markup.without_asides(said.text).strip():
        is_old = bool(said.reply_to) and not is_current
        is_old = is_old and await posts.entry_shown_by(tx.db, duel.id, said.reply_to) is not None
        await _read(tx, hearing.note(tx, said.source, said.text), due, is_old=is_old)
    else:
        _ignore()


async def hear_again(tx: Transaction, message: int, text: str) -> None:
    """Reads a post afresh that was edited before it became a move. Afterwards an edit changes nothing."""
    post, due = hearing.find(tx.duel, message, tx.caller.user), _due(tx)
    if post is None or not post.waits or not due or digest_of(text) in ("", post.digest):
        _ignore()
    await _read(tx, hearing.note(tx, post.source, text), due)


def is_linkable(loaded: LoadedDuel, messages: Sequence[int]) -> bool:
    return any(each.source.message in messages and each.digest and not each.played for each in loaded.duel.heard)


def lose(tx: Transaction, messages: Sequence[int]) -> None:
    """Posts were deleted before they became moves. If their prose is used after all, it is posted."""
    for post in tx.duel.heard:
        if post.source.message in messages and not post.played:
            post.digest = ""


async def _read(tx: Transaction, post: Heard, due: list[Decision], *, is_old: bool = False) -> None:
    reading = prose.read_post(tx.referee, tx.state, tx.reader, due, post.text)
    if not (reading.answers or reading.doubts):
        # While a duel is frozen, people reply to its card to argue about it.
        return _ignore() if tx.duel.freeze else None
    post.fighter = reading.answers[0].fighter if reading.answers else ""
    as_written = {questions.AS_WRITTEN: words_for(tx.language)("button-as-written")}
    if tx.duel.freeze:
        return _ask(tx, post, [say("post-while-frozen")], as_written)
    if reading.secret:
        return _ask(tx, post, [say("post-is-public")], as_written, "button-in-secret")
    if is_old:
        return _ask(tx, post, [say("post-answers-old-card")], as_written)
    order = Order(text=post.text, fighter=post.fighter)
    try:
        played = await moves.play(tx, order)
    except Refusal as refusal:
        if tx.records:
            raise
        post.doubt, post.fighter = order.asked, order.fighter
        return _ask_about(tx, post, refusal, is_hidden=any(each.fighter in tx.duel.hidden for each in due))
    needless = (*_ON_THE_CARD, *(_AFTER_THE_END if tx.state.ending else ()))
    if notes := [each for each in played.notes if each.key not in needless]:
        tx.story.append(Remark(notes))
    return None


def _ask_about(tx: Transaction, post: Heard, refusal: Refusal, *, is_hidden: bool) -> None:
    """What is wrong with a hidden NPC's move could tell of its sheet, so that is said only in private."""
    problems, answers = [each for each in refusal.problems if each.key not in _ON_THE_CARD], {}
    if isinstance(refusal, WhichFighter):
        answers = {each: tx.names[each] for each in refusal.fighters if each != FATO}
    elif is_hidden:
        problems, answers = [say("post-has-a-doubt")], {questions.AS_WRITTEN: words_for(tx.language)("button-why")}
    elif isinstance(refusal, Doubt):
        answers = {str(at or "mend"): label for at, label in enumerate(refusal.options)}
        answers |= {"ignore": refusal.neither} if refusal.neither else {}
    _ask(tx, post, problems, answers)


def _ask(
    tx: Transaction, post: Heard, problems: list[Phrase], answers: dict[str, str], form: str = "button-post-form"
) -> None:
    """A player has one question open at a time: a newer post takes the older one's place."""
    for each in tx.duel.heard:
        if each.user == post.user and each.in_question:
            each.text, each.in_question = "", False
    post.questions, post.in_question = post.questions + 1, True
    tx.post(questions.asking(tx.snapshot(), post, problems, answers, form), asks=settling.about_post(post))


def _cannot_read(tx: Transaction, source: Source, opened: int) -> None:
    """Says once a turn that a reply must mention the bot."""
    user = tx.caller.user
    if any(each.user == user and each.after >= opened and not each.digest for each in tx.duel.heard):
        _ignore()
    post = hearing.note(tx, source, "")
    tx.post(questions.asking(tx.snapshot(), post, [say("post-is-unreadable")], {}))


def answered(loaded: LoadedDuel, message: int, question: int, answer: str) -> Order:
    """The order that a button under a question stands for."""
    post = hearing.find(loaded.duel, message, loaded.caller.user)
    if post is None and hearing.find(loaded.duel, message):
        refuse("not-your-post")
    if post is None or not post.in_question or post.questions != question:
        refuse("button-is-old")
    order = Order(duel=loaded.duel.number, text=post.text, fighter=post.fighter, seen=post.after, asked=post.doubt)
    if answer in loaded.duel.seats:
        order.fighter = answer
    elif answer not in (questions.AS_WRITTEN, questions.OPEN_FORM):
        understanding.settle(order, answer)
    return order


def must_be_unplayed(loaded: LoadedDuel, message: int) -> None:
    same = [each for each in loaded.duel.heard if each.source.message == message]
    if played := next((each.played for each in same if each.played), 0):
        refuse("post-was-played", entry=str(played))


def claim(tx: Transaction, source: Source, text: str) -> None:
    """Notes where the prose in a form that the caller has just opened came from."""
    known = hearing.find(tx.duel, source.message, tx.caller.user)
    if known and (known.played or (known.waits and known.digest == digest_of(text))):
        _ignore()
    hearing.note(tx, source, text, claimed=True)
