"""What `/setup` keeps for a server."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import insert, select, update

from bot.caller import Caller
from bot.now import HOUR
from bot.store import changes
from bot.store.database import Db
from bot.store.tables import guilds


class Settings(Struct, frozen=True):
    #: None follows the server's locale.
    language: str | None = None
    fato_role: int | None = None
    staff_role: int | None = None
    staff_channel: int | None = None
    #: Seconds to answer a prompt; 0 is untimed.
    pace: int = 48 * HOUR
    odds: bool = True
    approval: bool = False
    lasting_wounds: bool = False

    def is_fato(self, caller: Caller) -> bool:
        return _holds(caller, self.fato_role)

    def is_staff(self, caller: Caller) -> bool:
        return _holds(caller, self.staff_role)


def _holds(caller: Caller, role: int | None) -> bool:
    """Until a server names the role, those who manage the server stand in for it."""
    return caller.manages_server if role is None else role in caller.roles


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
