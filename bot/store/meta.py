"""A few facts about the installation itself."""

from sqlalchemy import insert, select, update

from bot.store.database import Db
from bot.store.tables import meta


async def get(db: Db, key: str) -> str | None:
    value: str | None = await db.scalar(select(meta.c.value).where(meta.c.key == key))
    return value


async def put(db: Db, key: str, value: str) -> None:
    if not (await db.execute(update(meta).where(meta.c.key == key).values(value=value))).rowcount:
        await db.execute(insert(meta).values(key=key, value=value))
