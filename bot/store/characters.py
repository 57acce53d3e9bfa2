"""Players' characters."""

from collections.abc import Iterator

import msgspec
from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.model.character import Character
from bot.model.ids import DuelId
from bot.store.database import Db
from bot.store.tables import characters, participants
from rules.core.names import fold

_decoder = msgspec.json.Decoder(Character)


async def where(db: Db, *conditions: ColumnElement[bool]) -> list[Character]:
    """The latest chosen first."""
    rows = await db.execute(select(characters.c.id, characters.c.data).where(*conditions))
    found = [msgspec.structs.replace(_decoder.decode(row.data), id=row.id) for row in rows]
    return sorted(found, key=lambda each: (each.chosen_at, each.id), reverse=True)


async def of_player(db: Db, guild: int, owner: int) -> list[Character]:
    return await where(db, characters.c.guild == guild, characters.c.owner == owner)


async def of_server(db: Db, guild: int, ruleset: str | None = None) -> list[Character]:
    """The oldest first."""
    only = [characters.c.ruleset == ruleset] if ruleset else []
    return sorted(await where(db, characters.c.guild == guild, *only), key=lambda each: each.id)


async def one_by_one(db: Db, guild: int, ruleset: str) -> Iterator[Character]:
    """As `of_server`, but each is decoded only when it is reached."""
    query = select(characters.c.id, characters.c.data).order_by(characters.c.id)
    rows = await db.execute(query.where(characters.c.guild == guild, characters.c.ruleset == ruleset))
    return (msgspec.structs.replace(_decoder.decode(row.data), id=row.id) for row in rows)


async def under_rules(db: Db, guild: int, ruleset: str) -> list[Character]:
    return await where(db, characters.c.guild == guild, characters.c.ruleset == ruleset)


async def get(db: Db, guild: int, character: int) -> Character | None:
    found = await where(db, characters.c.guild == guild, characters.c.id == character)
    return found[0] if found else None


async def save(db: Db, character: Character) -> None:
    row = {"guild": character.guild, "owner": character.owner, "ruleset": character.ruleset}
    row |= {"folded_name": fold(character.name), "data": msgspec.json.encode(character)}
    if not character.id:
        character.id = (await db.execute(insert(characters).returning(characters.c.id), row)).scalar_one()
    elif not (await db.execute(update(characters).where(characters.c.id == character.id), row)).rowcount:
        await db.execute(insert(characters), row | {"id": character.id})


async def remove(db: Db, character: Character) -> None:
    await db.execute(delete(characters).where(characters.c.id == character.id))


async def busy(db: Db, ids: list[int]) -> dict[int, DuelId]:
    """Those of these characters that are fighting, each with its duel's id."""
    rows = await db.execute(select(participants.c.busy, participants.c.duel).where(participants.c.busy.in_(ids)))
    return {row.busy: row.duel for row in rows}
