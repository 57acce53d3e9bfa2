"""The bot as a process: alone on its database, from logging in until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.app import ShardedFatoBot
from bot.config import Config
from bot.errors import refuse
from bot.interactions.callers import invite_link
from bot.store import database, files, migrate

log = logging.getLogger(__name__)

#: The gateway's code for a token that is wrong, as when it is reset while the bot runs.
AUTHENTICATION_FAILED = 4004


async def serve(config: Config, token: str) -> None:
    """Returns on SIGTERM or Ctrl-C, once the work in hand is done."""
    path = database.file_of(config.database.url)
    with files.locked(path), _explained(str(path)):
        migrate.known_revision(path)
        async with ShardedFatoBot(config) as bot:
            await _until_stopped(bot, token)
    log.info("Stopped.")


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
    await bot.login(token)
    assert bot.application_id is not None
    print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
    await bot.connect()


@contextmanager
def _explained(path: str) -> Iterator[None]:
    """What an operator can mend becomes a refusal."""
    try:
        yield
    except discord.LoginFailure:
        refuse("token-refused")
    except discord.ConnectionClosed as error:
        refuse("token-refused" if error.code == AUTHENTICATION_FAILED else "discord-failed", text=str(error))
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        refuse("discord-failed", text=" ".join(str(error).split())[:200])
    except (aiohttp.ClientError, OSError) as error:
        refuse("discord-unreachable", text=str(error) or "it did not answer in time")
    except DBAPIError as error:
        refuse("database-unusable", name=path, text=str(error.orig))
