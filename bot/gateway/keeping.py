"""Makes sure that no refusal or failure costs anyone their prose."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cards import story
from bot.cards.message import Button, File, Message, custom_id
from bot.duels import unsent
from bot.duels.moves import DRAFT
from bot.duels.orders import Doubt, Order, WhichFighter
from bot.duels.unsent import Unsent
from bot.errors import Scoped
from bot.gateway.call import Call
from bot.store import drafts

log = logging.getLogger(__name__)


@asynccontextmanager
async def keeping(call: Call, writing: Order | Unsent) -> AsyncIterator[None]:
    """If the block fails, the reply gives the cause, the prose, and a button that reopens its form."""
    try:
        yield
    except Exception as error:
        message = Message(call.explain(error))
        cause = error.cause if isinstance(error, Scoped) else error
        is_move, has_prose = isinstance(writing, Order), bool(writing.text.strip())
        if has_prose:
            message.embeds = story.quoted(writing.text, call.caller.name)
        # With no prose, a draft still serves to ask which fighter a move is for, or to keep a ruling's form.
        worth_keeping = has_prose or (isinstance(cause, WhichFighter) if is_move else call.filled.get("reason"))
        draft = await _store(call, DRAFT if is_move else unsent.DRAFT, writing) if worth_keeping else None
        if has_prose:
            message.content += f"\n{call.words('draft-kept' if draft else 'draft-attached')}"
            message.files = [] if draft else [File("prose.txt", writing.text.encode())]
        if draft:
            reopen = Button(call.words("button-reopen"), unsent.reopening(writing, draft), "primary")
            message.buttons = _ways_on(call, draft, reopen, error, cause) if is_move else [reopen]
        await call.reply(message)


async def _store(call: Call, kind: str, writing: Order | Unsent) -> int | None:
    """The new draft, which replaces the one that it was filled in from. None if it cannot be stored."""
    try:
        async with call.services.database.writing() as db:
            if writing.draft:
                await drafts.spend(db, call.caller, kind, writing.draft)
            draft = await drafts.keep(db, call.caller, kind, writing)
            if not writing.text.strip():
                # Its button works, but it takes no place among the drafts on offer.
                await drafts.spend(db, call.caller, kind, draft)
    except Exception as failure:
        log.warning("Could not store a draft: %r", failure)
        return None
    return draft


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
