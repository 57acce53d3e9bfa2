"""A server's settings, and its posts that belong to no duel."""

from typing import Any

from bot.errors import refuse
from bot.model import limits
from bot.model.caller import Caller
from bot.model.message import Message, Post
from bot.model.settings import Settings
from bot.services import Services
from bot.store import posts, settings
from bot.store.database import Db
from bot.store.posts import Outgoing


def must_manage(caller: Caller) -> None:
    """Refuses those who may not manage the server. Discord hides `/setup` from them, unless a server overrides it."""
    if not caller.manages_server:
        refuse("needs-manage-server")


def must_be_able_to_write(caller: Caller, channel: int) -> None:
    """The bot posts nobody's words where they could not post them themselves."""
    if not caller.may_write_in(channel):
        refuse("you-may-not-write")


async def change_settings(db: Db, caller: Caller, /, **new: Any) -> Settings:
    must_manage(caller)
    return await settings.change(db, caller, **new)


async def language(db: Db, caller: Caller) -> str:
    """The language of the server's channel posts."""
    return (await settings.get(db, caller.guild)).language or caller.server_language


async def announce(services: Services, caller: Caller, message: Message) -> None:
    """Queues a post for the caller's channel."""
    if caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=caller.bot_lacks)
    must_be_able_to_write(caller, caller.channel)
    async with services.database.writing() as db:
        if await posts.count_waiting(db, caller.channel) >= limits.WAITING_POSTS:
            refuse("too-many-posts-wait", most=limits.WAITING_POSTS)
        await posts.queue(db, caller.guild, [Outgoing(caller.channel, Post("card", message))])
    caller.queued_in.add(caller.channel)
    services.workers.posts_wait(caller.channel)
