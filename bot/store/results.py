"""The results that stand: a row for each fighter of each ended duel, sparring apart."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from bot.model.ids import DuelId
from bot.model.record import Record, Standing
from bot.store.database import Db
from bot.store.tables import results

_columns = results.c
_SELECT = select(*(_columns[name] for name in Standing._fields))


async def _where(db: Db, *conditions: ColumnElement[bool]) -> list[Standing]:
    """In the order in which the duels ended."""
    query = _SELECT.where(*conditions).order_by(_columns.ended_at, _columns.duel, _columns.seat)
    return [Standing(*row) for row in await db.execute(query)]


async def of_duel(db: Db, duel: DuelId) -> list[Standing]:
    return await _where(db, _columns.duel == duel)


async def under_rules(db: Db, guild: int, ruleset: str, since: float = 0) -> list[Standing]:
    return await _where(db, _columns.guild == guild, _columns.ruleset == ruleset, _columns.ended_at >= since)


async def of_character(db: Db, character: int, most: int, skipping: int = 0) -> list[Standing]:
    """The latest first."""
    query = _SELECT.where(_columns.character == character).order_by(_columns.ended_at.desc(), _columns.duel.desc())
    return [Standing(*row) for row in await db.execute(query.limit(most).offset(skipping))]


async def record_of(db: Db, character: int) -> Record:
    query = select(_columns.outcome, func.count()).where(_columns.character == character).group_by(_columns.outcome)
    return Record(**{row[0]: row[1] for row in await db.execute(query)})


async def px_of(db: Db, character: int) -> int:
    return await db.scalar(select(func.sum(_columns.px)).where(_columns.character == character)) or 0


async def replace(db: Db, duel: DuelId, standings: Sequence[Standing]) -> None:
    await db.execute(delete(results).where(_columns.duel == duel))
    if standings:
        await db.execute(insert(results), [each._asdict() for each in standings])


async def forget(db: Db, guild: int, user: int) -> None:
    """Their rows stay, as nobody's, so that their opponents keep what they won."""
    theirs = update(results).where(_columns.guild == guild, _columns.user == user)
    await db.execute(theirs.values(user=None, character=None, px=0))
