"""Players' characters."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.store.database import Db
from bot.store.tables import characters, parts
from rules.core.names import fold


class Character(Struct, kw_only=True):
    id: int = 0
    guild: int
    owner: int
    ruleset: str
    name: str
    sheet: dict[str, Any]
    #: The preset that the sheet still is, if it was never edited.
    preset: str | None = None
    portrait: str | None = None
    #: When it was made or last chosen. A player's latest is the one they play by default.
    chosen_at: float = 0
    #: False for a new character that staff have yet to approve.
    approved: bool = True
    #: A changed sheet that waits for staff.
    proposed: dict[str, Any] | None = None
    #: Why staff sent back the new or changed sheet. It waits again once its player changes it.
    sent_back: str | None = None
    #: The channel in which its player asked for approval, and will hear the answer.
    asked_in: int | None = None
    #: Damage carried over from earlier duels.
    wounds: int = 0

    @property
    def latest(self) -> dict[str, Any]:
        """The sheet as its player last wrote it, approved or not."""
        return self.proposed or self.sheet

    @property
    def waits(self) -> bool:
        return (not self.approved or self.proposed is not None) and self.sent_back is None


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


async def busy(db: Db, ids: list[int]) -> dict[int, int]:
    """Those of these characters that are fighting, each with its duel's id."""
    rows = await db.execute(select(parts.c.busy, parts.c.duel).where(parts.c.busy.in_(ids)))
    return {row.busy: row.duel for row in rows}
