"""The bot as a process: alone on its database, from logging in until it is told to stop."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import threading
from contextlib import suppress
from importlib import import_module

import aiohttp
from sqlalchemy.exc import OperationalError

from bot import connecting
from bot.app import ShardedFatoBot
from bot.config import Config
from bot.interactions.callers import invite_link
from bot.store import database, files, meta, migrate
from bot.wording import words_for
from rules import registry
from rules.core.referee import Referee
from rules.core.wording import LANGUAGES

log = logging.getLogger(__name__)

#: How often the bot looks whether `fato erase` has left it work, in seconds.
LOOK_EVERY = 30
#: Requests beyond so many at once wait for a connection. With no limit, a burst opens one for each player, which
#: costs more than it saves and can use up the process's 1,024 files.
CONNECTIONS = 256
#: From mallopt(3): M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX.
_MALLOC = {-1: 4 * 2**20, -3: 2**20, -8: 1}


async def serve(config: Config, token: str) -> None:
    """Returns on SIGTERM or Ctrl-C, once the work in hand is done."""
    _give_back_freed_memory()
    path = database.file_of(config.database.url)
    with files.locked(path), files.explained("database-unusable", path), connecting.explained():
        migrate.known_revision(path)
        try:
            async with ShardedFatoBot(config) as bot:
                await _until_stopped(bot, token)
        finally:
            await _outlast_the_database_threads()
    log.info("Stopped.")


def _give_back_freed_memory() -> None:
    """Left alone, glibc keeps what each thread used for a large export, and the next one needs as much again."""
    if platform.libc_ver()[0] == "glibc":
        for option, value in _MALLOC.items():
            ctypes.CDLL(None).mallopt(option, value)


async def _outlast_the_database_threads() -> None:
    """A connection that was cancelled while it opened is closed by its own thread, which then calls this loop."""
    for thread in threading.enumerate():
        if "_connection_worker_thread" in thread.name:
            await asyncio.to_thread(thread.join, database.BUSY_SECONDS + 1)


async def _until_stopped(bot: ShardedFatoBot, token: str) -> None:
    told = asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers. There Ctrl-C cancels this task, and the bot closes as it unwinds.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(each, told.set)
    running, stopping = asyncio.create_task(_run(bot, token)), asyncio.create_task(told.wait())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopping.cancel()
        running.cancel()
    with suppress(asyncio.CancelledError):
        await running


async def _run(bot: ShardedFatoBot, token: str) -> None:
    bot.http.connector = aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS)
    await bot.login(token)
    assert bot.application_id is not None
    print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
    warm_up()
    # What is loaded by now stays, and a full collection would stall every duel to look through it again.
    gc.freeze()
    watching = asyncio.create_task(_watch(bot))
    try:
        await bot.connect()
    finally:
        watching.cancel()


def warm_up() -> None:
    """Loads now what would otherwise hold up everyone at its first use."""
    import_module("icepool")
    for key in registry.available():
        referee = Referee(registry.get(key))
        for language in LANGUAGES:
            words_for(language, referee)("done")


async def _watch(bot: ShardedFatoBot) -> None:
    """Takes up the posts and alarms that another process has left in the database."""
    seen = None
    while True:
        await asyncio.sleep(LOOK_EVERY)
        with suppress(OperationalError):
            async with bot.services.database.reading() as db:
                changed = await meta.get(db, meta.CHANGED_OUTSIDE)
            if changed != seen:
                await bot.workers.timekeeper.plan()
                await bot.workers.catch_up()
                await bot.services.database.checkpoint(wait=0)
            seen = changed
