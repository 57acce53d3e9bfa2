"""The operator's erasure, for someone who asks from outside Discord. The bot can go on running."""

from collections.abc import Callable
from typing import NamedTuple

from bot.app import FatoBot
from bot.audit import erasure
from bot.config import Config
from bot.errors import refuse
from bot.model.caller import Caller
from bot.now import now
from bot.services import Services
from bot.store import database, files, meta, migrate, privacy, settings
from bot.store.privacy import Holdings

#: Stands for the operator in the log of changes.
OPERATOR = 0


class Erased(NamedTuple):
    servers: list[int]
    #: Whether the last traces have left the disk too.
    wiped: bool


async def erase(
    config: Config, user: int, server: int | None, confirm: Callable[[dict[int, Holdings]], None]
) -> Erased:
    """From one server or from all. `confirm` is shown what will go, and raises to stop it."""
    path = database.file_of(config.database.url)
    found = migrate.known_revision(path) or refuse("database-missing", name=str(path))
    if found != migrate.revisions()[0]:
        refuse("database-is-older", name=str(path))
    bot = FatoBot(config)
    # It never logs in, so its workers must not try to post: the running bot will, or the next one to start.
    await bot.workers.stop()
    try:
        with files.explained("database-unusable", path):
            return await _erase(bot.services, user, server, confirm)
    finally:
        await bot.services.database.close()


async def _erase(
    services: Services, user: int, server: int | None, confirm: Callable[[dict[int, Holdings]], None]
) -> Erased:
    async with services.database.reading() as db:
        servers = [each for each in await privacy.servers_of(db, user) if server in (None, each)]
        held = {each: await privacy.holdings(db, each, user) for each in servers}
        languages = {each: (await settings.get(db, each)).language or "en" for each in servers}
    if not servers:
        return Erased([], await services.database.checkpoint())
    confirm(held)
    for guild, language in languages.items():
        await erasure.carry_out(services, Caller(guild, 0, OPERATOR, "", language, language, ""), user)
    async with services.database.writing() as db:
        await meta.put(db, meta.CHANGED_OUTSIDE, str(now()))
    return Erased(servers, await services.database.checkpoint(wait=database.BUSY_SECONDS / 2))
