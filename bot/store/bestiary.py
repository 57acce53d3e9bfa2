"""Each Fato's own NPCs and encounters."""

from collections.abc import Collection

import msgspec
from sqlalchemy import ColumnElement, and_, delete, insert, select

from bot.model.bestiary import Kept
from bot.model.caller import Caller
from bot.store.database import Db
from bot.store.tables import bestiary


def _theirs(caller: Caller) -> ColumnElement[bool]:
    return and_(bestiary.c.guild == caller.guild, bestiary.c.owner == caller.user)


async def of(db: Db, caller: Caller, ruleset: str | None = None) -> list[Kept]:
    """The latest first."""
    rows = await db.execute(
        select(bestiary.c.id, bestiary.c.data).where(_theirs(caller)).order_by(bestiary.c.id.desc())
    )
    found = (msgspec.structs.replace(msgspec.json.decode(row.data, type=Kept), id=row.id) for row in rows)
    return [each for each in found if ruleset in (None, each.ruleset)]


async def add(db: Db, caller: Caller, kept: Kept) -> None:
    await db.execute(insert(bestiary).values(guild=caller.guild, owner=caller.user, data=msgspec.json.encode(kept)))


async def remove(db: Db, caller: Caller, ids: Collection[int]) -> None:
    await db.execute(delete(bestiary).where(_theirs(caller), bestiary.c.id.in_(ids)))
