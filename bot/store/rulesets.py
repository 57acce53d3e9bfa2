"""The rules as a server plays them today, and as each duel began with them."""

from collections import OrderedDict
from functools import lru_cache
from hashlib import sha256

import msgspec
from sqlalchemy import insert, select

from bot import rulebook_files
from bot.errors import refuse
from bot.store import rulebook_files as files
from bot.store.database import Db
from bot.store.tables import house_rules, pinned_values
from rules import registry
from rules.core.contract import AnyRuleSet
from rules.core.house import restore_values
from rules.core.referee import Referee

_KEPT = 128
_FILE = "rulebook"
_by_digest: OrderedDict[tuple[str, str], Referee] = OrderedDict()


@lru_cache(maxsize=_KEPT)
def _referee(rules: AnyRuleSet, saved: bytes) -> Referee:
    return Referee(rules, restore_values(rules, msgspec.json.decode(saved)))


async def _own(db: Db, guild: int) -> list[AnyRuleSet]:
    latest = await files.shelf(db, guild)
    return [await files.compiled(db, guild, each.digest) for each in latest if not each.retired]


async def available(db: Db, guild: int) -> list[AnyRuleSet]:
    """The rule sets that a server can play, its own last. Use cases ask here, and not the registry."""
    return [*map(registry.get, registry.available()), *await _own(db, guild)]


async def find(db: Db, guild: int, typed: str) -> AnyRuleSet:
    """The one of the server's rule sets that a person means."""
    return registry.get(typed) if typed in registry.available() else registry.find(typed, await _own(db, guild))


async def by_key(db: Db, guild: int, key: str) -> AnyRuleSet | None:
    """Also a retired rulebook, which characters and duels may still name."""
    if key in registry.available():
        return registry.get(key)
    latest = await files.edition(db, guild, key)
    return await files.compiled(db, guild, latest.digest) if latest else None


async def house_changes(db: Db, guild: int, ruleset: str) -> tuple[int, bytes]:
    """The version and JSON of a server's changes; version 0 is none."""
    query = (
        select(house_rules.c.version, house_rules.c.changes)
        .where(house_rules.c.guild == guild, house_rules.c.ruleset == ruleset)
        .order_by(house_rules.c.version.desc())
        .limit(1)
    )
    row = (await db.execute(query)).first()
    return (row.version, row.changes) if row else (0, b"{}")


async def house_version(db: Db, guild: int, ruleset: str, version: int) -> bytes | None:
    columns = house_rules.c
    query = select(columns.changes).where(
        columns.guild == guild, columns.ruleset == ruleset, columns.version == version
    )
    changes: bytes | None = await db.scalar(query) if version else b"{}"
    return changes


async def add_house_version(db: Db, guild: int, ruleset: str, version: int, changes: bytes) -> None:
    await db.execute(insert(house_rules).values(guild=guild, ruleset=ruleset, version=version, changes=changes))


async def current(db: Db, guild: int, ruleset: str) -> Referee:
    rules = await by_key(db, guild, ruleset) or await find(db, guild, ruleset)
    return _referee(rules, (await house_changes(db, guild, rules.key))[1])


async def fix(db: Db, guild: int, referee: Referee) -> str:
    """Stores every value, so that neither the server nor a later release can change them under a duel.

    For a rulebook file it stores the digest of its exact text among them.
    """
    rules, values = referee.ruleset, msgspec.to_builtins(referee.values)
    if rules.text and (latest := await files.edition(db, guild, rules.key)) and latest.retired:
        refuse("rulebook-is-retired", text=rules.key)
    content = msgspec.json.encode(values | ({_FILE: rulebook_files.digest(rules.text)} if rules.text else {}))
    digest = sha256(content).hexdigest()
    if await _content(db, guild, digest) is None:
        await db.execute(insert(pinned_values).values(guild=guild, digest=digest, content=content))
    return digest


async def fixed(db: Db, guild: int, ruleset: str, digest: str) -> Referee:
    key = (ruleset, digest)
    if key not in _by_digest:
        content = await _content(db, guild, digest)
        assert content is not None
        values = msgspec.json.decode(content)
        rules = await files.compiled(db, guild, values.pop(_FILE)) if _FILE in values else registry.get(ruleset)
        _by_digest[key] = _referee(rules, msgspec.json.encode(values))
        if len(_by_digest) > _KEPT:
            _by_digest.popitem(last=False)
    _by_digest.move_to_end(key)
    return _by_digest[key]


async def _content(db: Db, guild: int, digest: str) -> bytes | None:
    query = select(pinned_values.c.content).where(pinned_values.c.guild == guild, pinned_values.c.digest == digest)
    content: bytes | None = await db.scalar(query)
    return content


async def every_label(db: Db, guild: int, ruleset: str) -> dict[str, str]:
    """The names of all the rows that a server has ever added."""
    columns = house_rules.c
    query = select(columns.changes).where(columns.guild == guild, columns.ruleset == ruleset).order_by(columns.version)
    versions = map(msgspec.json.decode, await db.scalars(query))
    return {key: label for each in versions for key, label in each.get("labels", {}).items()}
