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
async def keeping(call: Call, order: Order) -> AsyncIterator[None]:
    """If the block fails, the reply gives the cause, the prose, and a button that reopens its form."""
    try:
        yield
    except Exception as error:
        message = Message(call.explain(error))
        cause = error.cause if isinstance(error, Scoped) else error
        if order.text.strip() or isinstance(cause, WhichFighter):
            await _keep(call, order, message, error)
        await call.reply(message)


@asynccontextmanager
async def keeping_unsent(call: Call, writing: Unsent) -> AsyncIterator[None]:
    """The same for other prose, and for a form with a ruling's reason in it."""
    try:
        yield
    except Exception as error:
        message = Message(call.explain(error))
        if writing.text.strip() or call.filled.get("reason"):
            await _store(call, unsent.DRAFT, writing, message)
        await call.reply(message)


async def _store(call: Call, kind: str, writing: Order | Unsent, message: Message) -> int | None:
    """Adds the prose to the reply, and either its draft's button or, if none can be stored, a file."""
    words, has_prose = call.words, bool(writing.text.strip())
    message.embeds = story.quoted(writing.text, call.caller.name) if has_prose else []
    try:
        async with call.services.database.writing() as db:
            if writing.draft:
                await drafts.spend(db, call.caller, kind, writing.draft)
            draft = await drafts.keep(db, call.caller, kind, writing)
            if not has_prose:
                # Its button works, but it takes no place among the drafts on offer.
                await drafts.spend(db, call.caller, kind, draft)
    except Exception as failure:
        log.warning("Could not store a draft: %r", failure)
        if has_prose:
            message.content += f"\n{words('draft-attached')}"
            message.files = [File("prose.txt", writing.text.encode())]
        return None
    if has_prose:
        message.content += f"\n{words('draft-kept')}"
    if has_prose or isinstance(writing, Unsent):
        message.buttons = [Button(words("button-reopen"), unsent.reopening(writing, draft), "primary")]
    return draft


async def _keep(call: Call, order: Order, message: Message, error: Exception) -> None:
    words, draft = call.words, await _store(call, DRAFT, order, message)
    if draft is None:
        return
    cause = error.cause if isinstance(error, Scoped) else error
    if isinstance(cause, Doubt):
        if cause.near:
            message.buttons.append(
                Button(words("button-mend", tag=cause.near), custom_id("send", draft, "mend"), "success")
            )
        message.buttons.append(Button(words("button-only-prose"), custom_id("send", draft, "ignore")))
    if isinstance(cause, WhichFighter) and isinstance(error, Scoped):
        message.buttons = [
            Button(error.names.get(each, words.name("name", each)), custom_id("for", draft, each), "primary")
            for each in cause.fighters
        ]
