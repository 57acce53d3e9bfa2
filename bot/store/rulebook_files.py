"""The versions of each server's own rulebooks. None is ever changed or deleted, since a duel may rest on it."""

import asyncio
from collections import OrderedDict

from sqlalchemy import func, insert, select, update

from bot import rulebook_files
from bot.model.rulebooks import Edition
from bot.now import now
from bot.store.database import Db
from bot.store.tables import rulebook_files as files
from rules.core.contract import AnyRuleSet

_EDITION = select(files.c.ruleset, files.c.version, files.c.at, files.c.retired, files.c.digest)
_compiled: OrderedDict[str, AnyRuleSet] = OrderedDict()


async def editions(db: Db, guild: int, ruleset: str, most: int = 1) -> list[Edition]:
    """The newest first."""
    query = _EDITION.where(files.c.guild == guild, files.c.ruleset == ruleset).order_by(files.c.version.desc())
    return [Edition(*row) for row in await db.execute(query.limit(most))]


async def edition(db: Db, guild: int, ruleset: str, version: int | None = None) -> Edition | None:
    """The latest, unless a version is given."""
    if version is None:
        return next(iter(await editions(db, guild, ruleset)), None)
    query = _EDITION.where(files.c.guild == guild, files.c.ruleset == ruleset, files.c.version == version)
    row = (await db.execute(query)).first()
    return row and Edition(*row)


async def shelf(db: Db, guild: int) -> list[Edition]:
    """The latest version of each rulebook, retired or not."""
    rows = await db.execute(_EDITION.where(files.c.guild == guild).order_by(files.c.ruleset, files.c.version))
    return list({row.ruleset: Edition(*row) for row in rows}.values())


async def count(db: Db, guild: int) -> int:
    return await db.scalar(select(func.count()).where(files.c.guild == guild)) or 0


async def text(db: Db, guild: int, digest: str) -> str:
    found: str | None = await db.scalar(select(files.c.text).where(files.c.guild == guild, files.c.digest == digest))
    assert found is not None
    return found


async def compiled(db: Db, guild: int, digest: str) -> AnyRuleSet:
    """Compiled in a thread, so that nobody's move waits on the event loop for it."""
    found = _compiled.pop(digest, None) or await asyncio.to_thread(
        rulebook_files.from_text, await text(db, guild, digest)
    )
    _compiled[digest] = found
    if len(_compiled) > rulebook_files.KEPT:
        _compiled.popitem(last=False)
    return found


async def add(db: Db, guild: int, ruleset: AnyRuleSet, version: int) -> None:
    row = {"guild": guild, "ruleset": ruleset.key, "version": version, "at": now(), "retired": False}
    await db.execute(insert(files), row | {"digest": rulebook_files.digest(ruleset.text), "text": ruleset.text})


async def retire(db: Db, guild: int, latest: Edition) -> None:
    theirs = (files.c.guild == guild, files.c.ruleset == latest.ruleset, files.c.version == latest.version)
    await db.execute(update(files).where(*theirs).values(retired=True))
