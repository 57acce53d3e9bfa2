"""Tournaments, and where their matches are."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Text, cast, func, insert, select, update

from bot.model.ids import DuelId
from bot.model.tournament import Stage, Title, Tournament, Venue
from bot.store.database import Db
from bot.store.tables import duels, tournaments

_decoder = msgspec.json.Decoder(Tournament)
_columns = tournaments.c


async def _where(db: Db, *conditions: ColumnElement[bool], most: int | None = None) -> list[Tournament]:
    """The newest first."""
    query = select(_columns.id, _columns.data).where(*conditions).order_by(_columns.id.desc()).limit(most)
    return [replace(_decoder.decode(row.data), id=row.id) for row in await db.execute(query)]


async def by_id(db: Db, tournament: int) -> Tournament | None:
    return next(iter(await _where(db, _columns.id == tournament)), None)


async def by_number(db: Db, guild: int, number: int) -> Tournament | None:
    return next(iter(await _where(db, _columns.guild == guild, _columns.number == number)), None)


async def latest(db: Db, guild: int, most: int) -> list[Tournament]:
    return await _where(db, _columns.guild == guild, most=most)


async def at_stage(db: Db, guild: int | None, *stages: Stage) -> list[Tournament]:
    """On one server, or on all."""
    return await _where(db, _columns.status.in_(stages), *([] if guild is None else [_columns.guild == guild]))


def may_name(user: int) -> ColumnElement[bool]:
    return cast(_columns.data, Text).contains(f":{user},")


async def naming(db: Db, guild: int, user: int) -> list[Tournament]:
    """Those that this person organised or entered."""
    found = await _where(db, _columns.guild == guild, may_name(user))
    return [each for each in found if each.organiser == user or each.seed_of(user)]


async def needing_care(db: Db, guild: int | None = None) -> list[int]:
    """The ids of those that are being played, or whose card is out of date."""
    query = select(_columns.id).where(_columns.needs_care.is_(True)).order_by(_columns.id)
    return list(await db.scalars(query if guild is None else query.where(_columns.guild == guild)))


async def titles_of(db: Db, character: int) -> list[Title]:
    return [Title(each.number, each.name) for each in await _where(db, _columns.champion == character)]


def _row(tournament: Tournament) -> dict[str, Any]:
    stage, champion = tournament.stage, tournament.champion
    return {
        "data": msgspec.json.encode(tournament),
        "status": stage,
        "champion": champion.character if champion else None,
        "needs_care": stage == "running" or tournament.shown < tournament.revision,
    }


async def add(db: Db, tournament: Tournament) -> None:
    last = await db.scalar(select(func.max(_columns.number)).where(_columns.guild == tournament.guild))
    tournament.number = (last or 0) + 1
    row = _row(tournament) | {"guild": tournament.guild, "number": tournament.number}
    tournament.id = (await db.execute(insert(tournaments).returning(_columns.id), row)).scalar_one()


async def save(db: Db, tournament: Tournament) -> None:
    await db.execute(update(tournaments).where(_columns.id == tournament.id), _row(tournament))


async def venues(db: Db, ids: Collection[DuelId]) -> dict[DuelId, Venue]:
    rows = await db.execute(select(duels.c.id, duels.c.number, duels.c.channel).where(duels.c.id.in_(ids)))
    return {row.id: Venue(row.number, row.channel) for row in rows}
