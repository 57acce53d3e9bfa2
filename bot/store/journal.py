"""The journal's rows. They are only ever appended."""

import msgspec
from sqlalchemy import insert, select

from bot.journal.entries import Record, read_record
from bot.model.duel import Duel
from bot.model.ids import DuelId
from bot.store import quick
from bot.store.database import Db
from bot.store.tables import entries

_INSERT = insert(entries)


async def append(db: Db, duel: Duel, records: list[Record]) -> None:
    users = {person.id: user for user, person in duel.people.items()}
    rows = [
        {
            "duel": duel.id,
            "number": record.entry.number,
            "body": record.body,
            "hash": record.hash,
            "enclosed": msgspec.json.encode(record.enclosed),
            "guild": duel.guild,
            "at": record.entry.at,
            "ruled_by": None if record.entry.saw_dice is None else users.get(record.entry.actor or ""),
        }
        for record in records
    ]
    await quick.run(db, _INSERT, rows)


async def read(db: Db, duel: DuelId, first: int = 1) -> list[Record]:
    query = select(entries.c.body, entries.c.hash, entries.c.enclosed).order_by(entries.c.number)
    rows = await db.execute(query.where(entries.c.duel == duel, entries.c.number >= first))
    return [read_record(row.body, row.hash, row.enclosed) for row in rows]
