"""Makes sure that no refusal or failure costs anyone their prose."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cards import story
from bot.cards.message import Button, File, Message, custom_id
from bot.duels.moves import DRAFT
from bot.duels.orders import Doubt, Order, WhichFighter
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


async def _keep(call: Call, order: Order, message: Message, error: Exception) -> None:
    words = call.words
    message.embeds = story.quoted(order.text, call.caller.name) if order.text.strip() else []
    try:
        async with call.services.database.writing() as db:
            if order.draft:
                await drafts.spend(db, call.caller, DRAFT, order.draft)
            draft = await drafts.keep(db, call.caller, DRAFT, order)
    except Exception as failure:
        log.warning("Could not store a draft: %r", failure)
        message.content += f"\n{words('draft-attached')}"
        message.files = [File("prose.txt", order.text.encode())]
        return
    if order.text.strip():
        message.content += f"\n{words('draft-kept')}"
        message.buttons = [Button(words("button-reopen"), custom_id("draft", draft), "primary")]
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


@asynccontextmanager
async def returning(call: Call, text: str | None) -> AsyncIterator[None]:
    """For prose that is not a move's: a failure shows it back to its author, to copy."""
    try:
        yield
    except Exception as error:
        message = Message(call.explain(error))
        if text and text.strip():
            message.content += f"\n{call.words('draft-attached')}"
            message.embeds, message.files = (
                story.quoted(text, call.caller.name),
                [File("prose.txt", text.encode())],
            )
        await call.reply(message)
