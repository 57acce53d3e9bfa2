"""What an audit reads from the journal, beyond one duel's entries."""

from typing import NamedTuple

from sqlalchemy import select, tuple_

from bot.journal.entries import Record, read_record
from bot.model.ids import DuelId
from bot.store.database import Db
from bot.store.tables import duels, entries, participants

_entry = entries.c


class Place(NamedTuple):
    """An entry among all of a server's, in the order of time."""

    at: float
    duel: DuelId
    number: int


async def stored_rows(db: Db, duel: DuelId, last: int) -> list[tuple[bytes, str, bytes]]:
    """Each entry's body, hash and enclosures, not decoded, since they may have been tampered with."""
    query = select(_entry.body, _entry.hash, _entry.enclosed).where(_entry.duel == duel, _entry.number <= last)
    return [(row.body, row.hash, row.enclosed) for row in await db.execute(query.order_by(_entry.number))]


async def rulings_of(db: Db, guild: int, fato: int, before: Place | None, most: int) -> list[tuple[Place, Record]]:
    """The newest first."""
    order = (_entry.at, _entry.duel, _entry.number)
    query = select(entries).where(_entry.guild == guild, _entry.ruled_by == fato)
    if before is not None:
        query = query.where(_entry.at <= before.at, tuple_(*order) < tuple(before))
    rows = await db.execute(query.order_by(*(each.desc() for each in order)).limit(most))
    return [(Place(row.at, row.duel, row.number), read_record(row.body, row.hash, row.enclosed)) for row in rows]


async def finished(db: Db, guild: int, player: int | None, most: int) -> dict[DuelId, set[str] | None]:
    """The latest finished duels by id, each with the player's fighters in it, or None for everyone's."""
    ended = duels.c.status == "ended"
    if player is None:
        latest = select(duels.c.id).where(duels.c.guild == guild, ended).order_by(duels.c.id.desc()).limit(most)
        return dict.fromkeys(await db.scalars(latest))
    theirs = (participants.c.guild == guild, participants.c.user == player, participants.c.folded_name.is_not(None))
    query = (
        select(participants.c.duel, participants.c.role)
        .join(duels, duels.c.id == participants.c.duel)
        .where(*theirs, ended)
    )
    found: dict[DuelId, set[str]] = {}
    for row in await db.execute(query.order_by(participants.c.duel.desc()).limit(most)):
        found.setdefault(row.duel, set()).add(row.role)
    return dict(found)


async def bodies(db: Db, duel: DuelId) -> list[bytes]:
    return list(await db.scalars(select(_entry.body).where(_entry.duel == duel)))
