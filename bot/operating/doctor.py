"""Checks an installation from its config to its servers, and changes nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import discord

from bot import config as configuration
from bot import connecting
from bot.config import Config
from bot.errors import refuse
from bot.operating import portal, servers
from bot.operating.findings import Findings
from bot.store import database, files, migrate, usage
from bot.store.usage import Usage
from rules.core.errors import Illegal, Refusal
from rules.core.phrases import say

#: Less free space than this beside the database, on top of room for one backup of it, is worth a warning.
SPARE_BYTES = 100 * 1024 * 1024


async def examine(config_path: Path | None) -> Findings:
    found, config, used = Findings(), None, {}
    with found.trying():
        config = configuration.load(config_path)
        _check_config(found, config, config_path)
    if config is None:
        found.add("skipped", "doctor-database-skipped")
    else:
        with found.trying():
            used = await _check_database(found, config)
    with found.trying(), connecting.explained():
        await _check_discord(found, used)
        return found
    found.add("skipped", "doctor-discord-skipped")
    return found


def _check_config(found: Findings, config: Config, path: Path | None) -> None:
    if path is None and not configuration.DEFAULT_FILE.exists():
        found.add("ok", "doctor-config-defaults")
    else:
        found.add("ok", "doctor-config", name=str(path or configuration.DEFAULT_FILE))
    for key in config.operator.__struct_fields__:
        if not getattr(config.operator, key):
            found.add("warning", f"doctor-no-{key}")


async def _check_database(found: Findings, config: Config) -> dict[int, Usage]:
    path = database.file_of(config.database.url)
    with files.explained("database-unusable", path):
        _check_file(found, path)
    with _mended_by_a_backup():
        revision = migrate.known_revision(path)
        if revision is not None:
            files.check(path)
    if revision is None:
        found.add("ok", "doctor-database-new", name=str(path))
        return {}
    found.add("ok", "doctor-database" if revision == migrate.revisions()[0] else "doctor-database-old", name=str(path))
    opened = database.Database(config.database.url)
    try:
        with files.explained("database-unusable", path):
            async with opened.reading() as db:
                return await usage.by_server(db)
    finally:
        await opened.close()


@contextmanager
def _mended_by_a_backup() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Illegal(*refusal.problems, say("doctor-mend-database")) from refusal


def _check_file(found: Findings, path: Path) -> None:
    folder = next(each for each in path.resolve().parents if each.exists())
    for each in (folder, path):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            refuse("doctor-not-writable", name=str(each))
    if not folder.is_dir():
        refuse("doctor-not-a-folder", name=str(folder))
    size, free = path.stat().st_size if path.exists() else 0, shutil.disk_usage(folder).free
    if free < size + SPARE_BYTES:
        found.add("warning", "doctor-disk-is-low", name=str(folder), free=free // 2**20)
    if os.name == "posix" and path.is_file() and path.stat().st_mode & 0o077:
        found.add("warning", "doctor-database-is-readable", name=str(path))


async def _check_discord(found: Findings, used: dict[int, Usage]) -> None:
    """It only asks over HTTP, and so does not disturb a bot that is connected."""
    token = connecting.token()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application is not None
        found.add("ok", "doctor-token", name=str(client.user))
        portal.check(found, client.application)
        await servers.check(found, client, used)
