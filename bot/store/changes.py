"""The log of changes to sheets, house rules and settings, and of erasures."""

from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import delete, func, insert, select, update

from bot.errors import refuse
from bot.model import limits
from bot.model.caller import Caller
from bot.model.character import Character
from bot.now import HOUR, now
from bot.store.database import Db
from bot.store.tables import changes

Kind = Literal["sheet", "house", "rulebook", "settings", "erasure", "px"]


class Change(NamedTuple):
    id: int
    at: float
    #: None once that person's data is erased.
    actor: int | None
    owner: int | None
    kind: Kind
    subject: str
    before: Any
    after: Any


async def log(
    db: Db, by: Caller, kind: Kind, subject: str, before: object, after: object, owner: int | None = None
) -> int:
    if owner == by.user and await _own_changes_today(db, by) >= limits.SHEET_CHANGES_A_DAY:
        refuse("too-many-changes-today", most=limits.SHEET_CHANGES_A_DAY)
    row = {"guild": by.guild, "at": now(), "actor": by.user, "owner": owner, "kind": kind, "subject": subject}
    sides = {"before": before, "after": after}
    stored = {key: None if value is None else msgspec.json.encode(value) for key, value in sides.items()}
    return int((await db.execute(insert(changes).returning(changes.c.id), row | stored)).scalar_one())


async def _own_changes_today(db: Db, by: Caller) -> int:
    """It looks through the server's latest changes only, so that a long history costs nothing."""
    columns = select(changes.c.at, changes.c.actor, changes.c.owner).where(changes.c.guild == by.guild)
    recent = columns.order_by(changes.c.id.desc()).limit(10 * limits.SHEET_CHANGES_A_DAY).subquery()
    theirs = (recent.c.actor == by.user, recent.c.owner == by.user, recent.c.at > now() - 24 * HOUR)
    return await db.scalar(select(func.count()).select_from(recent).where(*theirs)) or 0


async def latest(
    db: Db,
    guild: int,
    most: int,
    *,
    kind: str = "",
    subject: str = "",
    person: int | None = None,
    before: int | None = None,
) -> list[Change]:
    """Lists changes, newest first. `subject` is the start of one; a person's are by them or to their sheets."""
    query = select(changes).where(changes.c.guild == guild)
    if kind:
        query = query.where(changes.c.kind == kind)
    if subject:
        query = query.where(changes.c.subject.startswith(subject, autoescape=True))
    if person:
        query = query.where((changes.c.actor == person) | (changes.c.owner == person))
    if before:
        query = query.where(changes.c.id < before)
    rows = await db.execute(query.order_by(changes.c.id.desc()).limit(most))
    return [
        Change(row.id, row.at, row.actor, row.owner, row.kind, row.subject, _decoded(row.before), _decoded(row.after))
        for row in rows
    ]


async def deleted_sheet(db: Db, guild: int, owner: int, change: int) -> Character | None:
    """The character that this change deleted, if it was this player's."""
    log = changes.c
    theirs = (log.id == change, log.guild == guild, log.kind == "sheet", log.owner == owner, log.after.is_(None))
    stored = await db.scalar(select(log.before).where(*theirs))
    return msgspec.json.decode(stored, type=Character) if stored else None


def _decoded(stored: bytes | None) -> Any:
    return None if stored is None else msgspec.json.decode(stored)


def _reason(stored: bytes | None) -> str | None:
    return _decoded(stored).get("sent_back") if stored else None


async def blank_reasons(db: Db, guild: int, user: int, blank: str) -> set[str]:
    """Replaces the reasons for which this person sent sheets back, wherever the log has them, and returns them."""
    of_sheets = select(changes).where(changes.c.guild == guild, changes.c.kind == "sheet")
    theirs = await db.execute(of_sheets.where(changes.c.actor == user))
    reasons = {new for row in theirs if (new := _reason(row.after)) and new != _reason(row.before)}
    for row in (await db.execute(of_sheets)).all() if reasons else ():
        for side, stored in (("before", row.before), ("after", row.after)):
            if _reason(stored) in reasons:
                blanked = msgspec.json.encode(_decoded(stored) | {"sent_back": blank})
                await db.execute(update(changes).where(changes.c.id == row.id).values({side: blanked}))
    return reasons


async def forget(db: Db, guild: int, user: int) -> None:
    """The history of their sheets goes. What they changed for the server, or for others, stays without their name."""
    await db.execute(delete(changes).where(changes.c.guild == guild, changes.c.owner == user))
    await db.execute(update(changes).where(changes.c.guild == guild, changes.c.actor == user).values(actor=None))
