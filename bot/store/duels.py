"""Duels, and who takes part in them."""

import logging
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Select, bindparam, delete, func, insert, select, update

from bot.errors import refuse
from bot.model.duel import BEFORE, UNDER_WAY, Clock, Duel
from bot.model.ids import DuelId, DuelNumber
from bot.model.settings import Settings
from bot.store import quick, settings
from bot.store.database import Db
from bot.store.tables import duels, guilds, participants
from rules.core.names import fold

log = logging.getLogger(__name__)


class Found(NamedTuple):
    """A duel comes with its server's settings, which nearly every use of it needs."""

    duel: Duel
    settings: Settings


_decoder = msgspec.json.Decoder(Duel)
_columns = duels.c
_SELECT = select(
    _columns.id,
    _columns.data,
    _columns.wait,
    _columns.wait_from,
    _columns.deadline,
    _columns.alarm,
    guilds.c.settings,
).select_from(duels.outerjoin(guilds, guilds.c.id == _columns.guild))
_BY_ID = _SELECT.where(_columns.id == bindparam("id"))
_HOLDING = _SELECT.where(_columns.held_channel == bindparam("channel"))
_BY_NUMBER = _SELECT.where(_columns.guild == bindparam("guild"), _columns.number == bindparam("number"))
_UPDATE = update(duels).where(_columns.id == bindparam("duel"))


def _found(row: Any) -> Found:
    duel = _decoder.decode(row.data)
    duel.id, duel.clock = row.id, Clock(row.wait, row.wait_from, row.deadline, row.alarm)
    return Found(duel, settings.decode(row.settings))


async def _first(db: Db, query: quick.Query, **values: int) -> Found | None:
    return next(map(_found, await quick.rows(db, query, **values)), None)


async def by_id(db: Db, duel: DuelId) -> Found:
    (row,) = await quick.rows(db, _BY_ID, id=duel)
    return _found(row)


async def by_number(db: Db, guild: int, number: DuelNumber) -> Found | None:
    return await _first(db, _BY_NUMBER, guild=guild, number=number)


async def numbered(db: Db, guild: int, number: DuelNumber) -> Found:
    """The duel that a person named, or a refusal."""
    return await by_number(db, guild, number) or refuse("no-such-duel", number=str(number))


async def holding(db: Db, channel: int) -> Found | None:
    return await _first(db, _HOLDING, channel=channel)


async def where(db: Db, *conditions: ColumnElement[bool], most: int = 100) -> list[Found]:
    """The newest first. One that cannot be read is left out, so that it hides no other."""
    query = _SELECT.where(*conditions).order_by(_columns.id.desc()).limit(most)
    found = []
    for row in await db.execute(query):
        try:
            found.append(_found(row))
        except msgspec.DecodeError:
            log.exception("Duel %s cannot be read, and is left out of a list.", row.id)
    return found


async def in_channel(db: Db, channel: int, *statuses: str, most: int = 100) -> list[Found]:
    return await where(db, _columns.channel == channel, _columns.status.in_(statuses), most=most)


async def current_or_last(db: Db, channel: int) -> Found | None:
    """The duel that holds the channel, else one being staged or shelved there, else the last that ended."""
    if found := await holding(db, channel):
        return found
    for status in ("staging", "frozen", "ended"):
        if latest := await in_channel(db, channel, status, most=1):
            return latest[0]
    return None


async def open_for(db: Db, guild: int, user: int) -> list[Found]:
    theirs = select(participants.c.duel).where(
        participants.c.guild == guild, participants.c.user == user, participants.c.open
    )
    return await where(db, _columns.id.in_(theirs))


def _made_by(guild: int, user: int) -> Select[int]:
    """A duel's maker has its first seat, or else its chair."""
    parts = participants.c
    return select(parts.duel).where(parts.guild == guild, parts.user == user, parts.role.in_(("f1", "p1")))


async def open_made_by(db: Db, guild: int, user: int) -> list[Found]:
    return await where(db, _columns.id.in_(_made_by(guild, user).where(participants.c.open)))


async def count_made_by(db: Db, guild: int, user: int, since: float) -> int:
    theirs = (_columns.id.in_(_made_by(guild, user)), _columns.created_at > since)
    return await db.scalar(select(func.count()).select_from(duels).where(*theirs)) or 0


async def frozen_on(db: Db, guild: int, most: int) -> list[Found]:
    return await where(db, _columns.guild == guild, _columns.status == "frozen", most=most)


async def ids_with_status(db: Db, *statuses: str) -> list[DuelId]:
    """The duels in any of these states, on every server."""
    return list(await db.scalars(select(_columns.id).where(_columns.status.in_(statuses))))


def outcome(duel: Duel) -> str | None:
    if duel.ending is None:
        return None
    if duel.ending.winner:
        return "won"
    return duel.ending.reason if duel.ending.reason in ("annulled", "abandoned", "truce") else "drawn"


def _row(duel: Duel) -> dict[str, Any]:
    return msgspec.structs.asdict(duel.clock) | {
        "data": msgspec.json.encode(msgspec.structs.replace(duel, clock=Clock())),
        "channel": duel.channel,
        "held_channel": duel.channel if duel.holds_channel else None,
        "status": duel.status,
        "outcome": outcome(duel),
        "ruled": duel.ruled,
        "bot_due": duel.bot_due,
        "started_at": duel.started_at,
        "ended_at": duel.ended_at,
    }


async def add(db: Db, duel: Duel) -> None:
    duel.number = DuelNumber(
        1 + (await db.scalar(select(func.max(_columns.number)).where(_columns.guild == duel.guild)) or 0)
    )
    fixed = {
        "guild": duel.guild,
        "number": duel.number,
        "ruleset": duel.ruleset,
        "created_at": duel.created_at,
    }
    duel.id = (await db.execute(insert(duels).returning(_columns.id), _row(duel) | fixed)).scalar_one()


async def save(db: Db, duel: Duel) -> None:
    await quick.run(db, _UPDATE, [_row(duel) | {"duel": duel.id}])


def participants_of(duel: Duel) -> list[dict[str, Any]]:
    is_open = duel.status in (*BEFORE, *UNDER_WAY)
    shared = {"duel": duel.id, "guild": duel.guild}
    fighters = [
        shared
        | {
            "role": seat.id,
            "user": seat.user,
            "is_fato": False,
            "folded_name": fold(seat.name),
            "open": is_open,
        }
        | {"busy": seat.character if duel.status in UNDER_WAY and not duel.sparring else None}
        for seat in duel.seats.values()
    ]
    seated = {seat.user for seat in duel.seats.values()}
    others = [
        shared
        | {"role": person.id, "user": user, "is_fato": person.fato, "folded_name": None, "busy": None}
        | {"open": is_open and user == duel.fato}
        for user, person in duel.people.items()
        if person.fato or user not in seated
    ]
    return fighters + others


async def save_participants(db: Db, duel: Duel) -> None:
    await db.execute(delete(participants).where(participants.c.duel == duel.id))
    if rows := participants_of(duel):
        await db.execute(insert(participants), rows)
