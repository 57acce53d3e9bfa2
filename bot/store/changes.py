"""The log of changes to sheets, house rules and settings."""

from typing import Literal

import msgspec
from sqlalchemy import insert

from bot.caller import Caller
from bot.now import now
from bot.store.database import Db
from bot.store.tables import changes

Kind = Literal["sheet", "house", "settings"]


async def log(
    db: Db, by: Caller, kind: Kind, subject: str, before: object, after: object, owner: int | None = None
) -> int:
    row = {"guild": by.guild, "at": now(), "actor": by.user, "owner": owner, "kind": kind, "subject": subject}
    sides = {"before": before, "after": after}
    stored = {key: None if value is None else msgspec.json.encode(value) for key, value in sides.items()}
    return int((await db.execute(insert(changes).returning(changes.c.id), row | stored)).scalar_one())
