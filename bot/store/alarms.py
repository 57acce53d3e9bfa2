"""The duels' clocks, all at once."""

from sqlalchemy import case, func, select, update

from bot.model.ids import DuelId
from bot.store.database import Db
from bot.store.tables import duels

_columns = duels.c


async def earliest(db: Db) -> float | None:
    alarm: float | None = await db.scalar(select(func.min(_columns.alarm)))
    return alarm


async def due(db: Db, moment: float) -> list[DuelId]:
    return list(await db.scalars(select(_columns.id).where(_columns.alarm <= moment).order_by(_columns.alarm)))


async def snooze(db: Db, duel: DuelId, until: float) -> None:
    await db.execute(update(duels).where(_columns.id == duel).values(alarm=until))


async def last_activity(db: Db) -> float:
    """When a clock last started, which is a moment at which the bot was certainly running."""
    started = func.max(_columns.deadline - _columns.wait)
    return float(await db.scalar(select(started).where(_columns.alarm > 0)) or 0)


async def postpone(db: Db, seconds: float, moment: float) -> None:
    """Gives every running wait this much longer, but never more than it had to begin with."""
    most = moment + _columns.wait - _columns.deadline
    shift = case((most < 0, 0), (most < seconds, most), else_=seconds)
    moved = {"deadline": _columns.deadline + shift, "alarm": _columns.alarm + shift}
    await db.execute(update(duels).where(_columns.alarm > 0).values(moved))


async def bot_due(db: Db) -> list[DuelId]:
    return list(await db.scalars(select(_columns.id).where(_columns.bot_due.is_(True))))
