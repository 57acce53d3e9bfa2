"""A few facts about the installation itself."""

from sqlalchemy import delete, insert, select, update

from bot.store.database import Db
from bot.store.tables import meta

#: Another process sets this key when it has left posts or alarms for the running bot.
CHANGED_OUTSIDE = "changed_outside"


async def get(db: Db, key: str) -> str | None:
    value: str | None = await db.scalar(select(meta.c.value).where(meta.c.key == key))
    return value


async def put(db: Db, key: str, value: str) -> None:
    if not (await db.execute(update(meta).where(meta.c.key == key).values(value=value))).rowcount:
        await db.execute(insert(meta).values(key=key, value=value))


async def remove(db: Db, key: str) -> None:
    await db.execute(delete(meta).where(meta.c.key == key))


async def starting_with(db: Db, prefix: str) -> dict[str, str]:
    rows = await db.execute(select(meta).where(meta.c.key.startswith(prefix, autoescape=True)))
    return {row.key: row.value for row in rows}
