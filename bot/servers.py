"""A server's settings, and its posts that belong to no duel."""

from typing import Any

from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.message import Message, Post, split
from bot.model.settings import Settings
from bot.services import Services
from bot.store import posts, settings
from bot.store.database import Db
from bot.store.posts import Outgoing


def must_manage(caller: Caller) -> None:
    """Refuses those who may not manage the server. Discord hides `/setup` from them, unless a server overrides it."""
    if not caller.manages_server:
        refuse("needs-manage-server")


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
    outgoing = [Outgoing(caller.channel, Post("card", each)) for each in split(message)]
    async with services.database.writing() as db:
        await posts.queue(db, caller.guild, outgoing)
    services.workers.posts_wait(caller.channel)
