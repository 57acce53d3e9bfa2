"""What waits for its author's next tap."""

from typing import TypeVar

import msgspec
from sqlalchemy import ColumnElement, and_, insert, select, update

from bot.model.caller import Caller
from bot.now import now
from bot.store.database import Db
from bot.store.tables import drafts

T = TypeVar("T")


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


async def unspent(db: Db, caller: Caller, kind: str, shape: type[T], *, anywhere: bool = False) -> dict[int, T]:
    """The caller's latest drafts by id, newest first: in this channel, unless `anywhere`."""
    query = select(drafts.c.id, drafts.c.content).where(_theirs(caller, kind), ~drafts.c.spent)
    if not anywhere:
        query = query.where(drafts.c.channel == caller.channel)
    rows = await db.execute(query.order_by(drafts.c.id.desc()).limit(5))
    return {row.id: msgspec.json.decode(row.content, type=shape) for row in rows}


async def spend(db: Db, caller: Caller, kind: str, draft: int) -> bool:
    """It is no longer offered, though its button still opens it. False if it was spent already."""
    query = update(drafts).where(_theirs(caller, kind), drafts.c.id == draft, ~drafts.c.spent)
    return bool((await db.execute(query.values(spent=True))).rowcount)
