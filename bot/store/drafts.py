"""What waits for its author's next tap."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import msgspec
from sqlalchemy import ColumnElement, Integer, and_, bindparam, func, insert, select, update

from bot.model.caller import Caller
from bot.now import now
from bot.store import quick
from bot.store.database import Db
from bot.store.tables import drafts

T = TypeVar("T")


class Kept(NamedTuple):
    id: int
    kind: str
    channel: int
    spent: bool
    content: bytes


_OF_KINDS = select(*(drafts.c[name] for name in Kept._fields)).where(
    drafts.c.guild == bindparam("guild"),
    drafts.c.user == bindparam("user"),
    drafts.c.kind.in_(select(func.json_each(bindparam("kinds")).table_valued("value"))),
    drafts.c.spent <= bindparam("spent", type_=Integer),
)


def _theirs(caller: Caller, kind: str) -> ColumnElement[bool]:
    return and_(drafts.c.guild == caller.guild, drafts.c.user == caller.user, drafts.c.kind == kind)


async def keep(db: Db, caller: Caller, kind: str, content: object) -> int:
    return await keep_for(db, caller.guild, caller.user, caller.channel, kind, content)


async def keep_for(db: Db, guild: int, user: int, channel: int, kind: str, content: object) -> int:
    row = {"guild": guild, "user": user, "channel": channel, "kind": kind}
    row |= {"at": now(), "content": msgspec.json.encode(content), "spent": False}
    return int((await db.execute(insert(drafts).returning(drafts.c.id), row)).scalar_one())


async def get(db: Db, caller: Caller, kind: str, draft: int, shape: type[T]) -> T | None:
    content = await db.scalar(select(drafts.c.content).where(_theirs(caller, kind), drafts.c.id == draft))
    return None if content is None else msgspec.json.decode(content, type=shape)


async def of(db: Db, caller: Caller, kinds: Sequence[str], *, spent: bool = False) -> list[Kept]:
    """The caller's drafts on this server, the newest first: those on offer and, if `spent`, the others too."""
    named = msgspec.json.encode(kinds).decode()
    found = await quick.rows(db, _OF_KINDS, guild=caller.guild, user=caller.user, kinds=named, spent=spent)
    return sorted((Kept(*each)._replace(spent=bool(each.spent)) for each in found), reverse=True)


async def delete(db: Db, caller: Caller, ids: Sequence[int]) -> None:
    if ids:
        await db.execute(drafts.delete().where(drafts.c.user == caller.user, drafts.c.id.in_(ids)))


async def waits(db: Db, caller: Caller, kind: str, draft: int) -> bool:
    """Whether it is still on offer."""
    return bool(
        await db.scalar(select(drafts.c.id).where(_theirs(caller, kind), drafts.c.id == draft, ~drafts.c.spent))
    )


async def spend(db: Db, caller: Caller, kind: str, draft: int) -> bool:
    """It is no longer offered, though its button still opens it. False if it was spent already."""
    query = update(drafts).where(_theirs(caller, kind), drafts.c.id == draft, ~drafts.c.spent)
    return bool((await db.execute(query.values(spent=True))).rowcount)


async def trim(db: Db, caller: Caller, kind: str, latest: int, *, only_spent: bool) -> None:
    """Deletes all but the caller's latest drafts of one kind."""
    old = select(drafts.c.id).where(_theirs(caller, kind), *([drafts.c.spent] if only_spent else []))
    await db.execute(drafts.delete().where(drafts.c.id.in_(old.order_by(drafts.c.id.desc()).offset(latest))))


async def expire(db: Db, before: float, lasting: Sequence[str]) -> None:
    """Deletes everyone's old drafts, but for those of the `lasting` kinds that are still on offer."""
    await db.execute(drafts.delete().where(drafts.c.at < before, drafts.c.spent | drafts.c.kind.not_in(lasting)))
