"""What `/setup` keeps for a server."""

from typing import Any

import msgspec
from sqlalchemy import insert, select, update

from bot.model.caller import Caller
from bot.model.settings import Settings
from bot.store import changes
from bot.store.database import Db
from bot.store.tables import guilds

_decoder = msgspec.json.Decoder(Settings)


def decode(stored: bytes | None) -> Settings:
    return Settings() if stored is None else _decoder.decode(stored)


async def get(db: Db, guild: int) -> Settings:
    return decode(await db.scalar(select(guilds.c.settings).where(guilds.c.id == guild)))


async def change(db: Db, by: Caller, **new: Any) -> Settings:
    old = await get(db, by.guild)
    settings = msgspec.structs.replace(old, **new)
    stored = msgspec.json.encode(settings)
    if not (await db.execute(update(guilds).where(guilds.c.id == by.guild).values(settings=stored))).rowcount:
        await db.execute(insert(guilds).values(id=by.guild, settings=stored))
    for key, value in new.items():
        if value != getattr(old, key):
            await changes.log(db, by, "settings", key, getattr(old, key), value)
    return settings
