"""Makes sure that no refusal or failure costs anyone their prose."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import drafting
from bot.cards import story
from bot.duels.play import writing
from bot.duels.play.moves import DRAFT
from bot.duels.play.orders import WhichFighter
from bot.duels.play.understanding import Doubt
from bot.duels.play.writing import Writing
from bot.errors import Scoped
from bot.interactions.call import Call
from bot.model.message import Button, File, Message, custom_id
from bot.model.order import Order

log = logging.getLogger(__name__)


@asynccontextmanager
async def keeping_prose(call: Call, sent: Order | Writing) -> AsyncIterator[None]:
    """If the block fails, the reply gives the cause, the prose, and a button that reopens its form."""
    try:
        yield
    except Exception as error:
        await call.reply(await _refusal(call, sent, error))


async def _refusal(call: Call, sent: Order | Writing, error: Exception) -> Message:
    message = call.refusal(error)
    cause = error.cause if isinstance(error, Scoped) else error
    kind, has_prose = DRAFT if isinstance(sent, Order) else writing.DRAFT, bool(sent.text.strip())
    is_question = isinstance(cause, Doubt | WhichFighter)
    if has_prose:
        message.embeds = story.quoted(sent.text, call.caller.name)
    if has_prose and not is_question and await _was_posted(call, sent):
        message.content += f"\n{call.words('draft-was-posted')}"
        return message
    # With no prose, a draft still serves to answer a question, or to keep a ruling's form or a row of moves.
    is_typed = call.filled.get("reason") or call.filled.get("sheet")
    rest = (is_question or sent.later) if isinstance(sent, Order) else is_typed
    draft = await _store(call, kind, sent, message) if has_prose or rest else None
    if has_prose:
        message.content += f"\n{call.words('draft-kept' if draft else 'draft-attached')}"
        message.files = [] if draft else [File("prose.txt", sent.text.encode())]
    if draft:
        reopen = Button(call.words("button-reopen"), writing.reopening(kind, draft), "primary")
        message.buttons += _ways_on(call, draft, reopen, error, cause) if kind == DRAFT else [reopen]
    return message


async def _was_posted(call: Call, sent: Order | Writing) -> bool:
    try:
        return await call.read(drafting.was_posted, sent.duel, sent.text)
    except Exception as failure:
        log.warning("Could not look for prose in the journal: %r", failure)
        return False


async def _store(call: Call, kind: str, sent: Order | Writing, reply: Message) -> int | None:
    """The new draft, which replaces its earlier versions. None if it cannot be stored."""
    origin = drafting.Origin(sent.draft, isinstance(sent, Order) and sent.prefilled)
    try:
        return await call.write(drafting.keep_prose, kind, sent, sent.text, origin)
    except drafting.NoRoom as refusal:
        reply.content += f"\n{call.explain(refusal)}"
        reply.buttons += [Button(call.words("button-drafts-out"), custom_id("drafts-out"))]
        return None
    except Exception as failure:
        log.warning("Could not store a draft: %r", failure)
        return None


def _ways_on(call: Call, draft: int, reopen: Button, error: Exception, cause: Exception) -> list[Button]:
    """The buttons under a refused move."""
    words = call.words
    if isinstance(cause, WhichFighter) and isinstance(error, Scoped):
        return [
            Button(error.names.get(each, words.name("name", each)), custom_id("for", draft, each), "primary")
            for each in cause.fighters
        ]
    if not isinstance(cause, Doubt):
        return [reopen]
    answers = [
        Button(label, custom_id("send", draft, at or "mend"), "success") for at, label in enumerate(cause.options)
    ]
    if cause.neither:
        answers.append(Button(cause.neither, custom_id("send", draft, "ignore")))
    if cause.brackets > 1:
        answers.append(Button(words("button-ignore-all", count=cause.brackets), custom_id("send", draft, "all")))
    return [*answers, reopen]
