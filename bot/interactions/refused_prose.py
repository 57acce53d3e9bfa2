"""Makes sure that no refusal or failure costs anyone their prose."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import drafting
from bot.cards import story
from bot.duels.play import writing
from bot.duels.play.moves import DRAFT
from bot.duels.play.orders import Doubt, WhichFighter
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
        message = Message(call.explain(error))
        cause = error.cause if isinstance(error, Scoped) else error
        is_move, has_prose = isinstance(sent, Order), bool(sent.text.strip())
        if has_prose:
            message.embeds = story.quoted(sent.text, call.caller.name)
        # With no prose, a draft still serves to ask which fighter a move is for, or to keep a ruling's form.
        worth_keeping = has_prose or (isinstance(cause, WhichFighter) if is_move else call.filled.get("reason"))
        draft = await _store(call, DRAFT if is_move else writing.DRAFT, sent) if worth_keeping else None
        if has_prose:
            message.content += f"\n{call.words('draft-kept' if draft else 'draft-attached')}"
            message.files = [] if draft else [File("prose.txt", sent.text.encode())]
        if draft:
            reopen = Button(call.words("button-reopen"), writing.reopening(sent, draft), "primary")
            message.buttons = _ways_on(call, draft, reopen, error, cause) if is_move else [reopen]
        await call.reply(message)


async def _store(call: Call, kind: str, sent: Order | Writing) -> int | None:
    """The new draft, which replaces the one that it was filled in from. None if it cannot be stored."""
    try:
        return await call.write(drafting.keep, kind, sent, replaces=sent.draft, offered=bool(sent.text.strip()))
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
    buttons = [reopen]
    if isinstance(cause, Doubt):
        if cause.near:
            buttons.append(Button(words("button-mend", tag=cause.near), custom_id("send", draft, "mend"), "success"))
        buttons.append(Button(words("button-only-prose"), custom_id("send", draft, "ignore")))
    return buttons
