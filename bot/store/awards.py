"""PX in the log of changes: who gave how many to whom, and why."""

import msgspec
from msgspec import Struct
from sqlalchemy import insert, select, update

from bot.model.duel import Duel, Seat
from bot.now import now
from bot.store.database import Db
from bot.store.tables import changes

KIND = "px"


class Award(Struct, frozen=True, omit_defaults=True):
    """Negative if PX were taken back. It has a person's reason, or else the number of a duel."""

    amount: int
    reason: str = ""
    duel: int = 0


async def log_for_duel(db: Db, duel: Duel, seat: Seat, amount: int) -> None:
    row = {"guild": duel.guild, "at": now(), "owner": seat.user, "kind": KIND, "subject": seat.name}
    await db.execute(insert(changes), row | {"after": msgspec.json.encode(Award(amount, duel=duel.number))})


async def blank_reasons(db: Db, guild: int, user: int, blank: str) -> None:
    """Replaces the reasons that this person gave."""
    theirs = (changes.c.guild == guild, changes.c.kind == KIND, changes.c.actor == user)
    for row in (await db.execute(select(changes.c.id, changes.c.after).where(*theirs))).all():
        award = Award(msgspec.json.decode(row.after, type=Award).amount, blank)
        await db.execute(update(changes).where(changes.c.id == row.id).values(after=msgspec.json.encode(award)))
