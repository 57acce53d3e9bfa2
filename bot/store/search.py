"""Finds duels, newest first. A page costs the same however many duels are stored.

One index, that of the most telling filter, gives a bounded run of candidates, and the other filters sift those.
"""

from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Select, exists, select, true

from bot.model.duel import UNDER_WAY, Duel
from bot.model.filters import Filters
from bot.store import duels as duel_store
from bot.store.database import Db
from bot.store.tables import duels, participants
from rules.core.names import fold

#: How many candidates to sift at each try. A page that is not full after the last says where to go on.
BATCHES = (32, 256, 2048)

Condition = ColumnElement[bool]


class Page(NamedTuple):
    duels: list[Duel]
    #: The `before` that gives the next page, if there may be one.
    more: int | None
    #: The title of each rule set that they were fought under.
    titles: dict[str, str] = {}


def _of_participants(filters: Filters) -> list[list[Condition]]:
    wanted = []
    if filters.character is not None:
        wanted.append([participants.c.folded_name == fold(filters.character)])
    if filters.player is not None:
        wanted.append(
            [participants.c.user == filters.player, ~participants.c.is_fato, participants.c.folded_name.is_not(None)]
        )
    if filters.fato is not None:
        wanted.append([participants.c.user == filters.fato, participants.c.is_fato == true()])
    return wanted


def _of_duels(filters: Filters) -> list[tuple[Column[Any], object]]:
    wanted = [
        (duels.c.channel, filters.channel),
        (duels.c.status if filters.outcome in UNDER_WAY else duels.c.outcome, filters.outcome),
        (duels.c.ruled, filters.ruled),
        (duels.c.ruleset, filters.ruleset),
    ]
    return [(column, value) for column, value in wanted if value is not None]


def _candidates(guild: int, filters: Filters) -> tuple[Select[int], Column[int]]:
    for conditions in _of_participants(filters)[:1]:
        return select(participants.c.duel).distinct().where(
            participants.c.guild == guild, *conditions
        ), participants.c.duel
    first = [column == value for column, value in _of_duels(filters)[:1]]
    return select(duels.c.id).where(duels.c.guild == guild, *first), duels.c.id


def _sieve(filters: Filters) -> list[Condition]:
    # `IS TRUE` keeps the planner from leaving the candidates for another index.
    conditions: list[Condition] = [(column == value).is_(True) for column, value in _of_duels(filters)]
    conditions += [exists().where(participants.c.duel == duels.c.id, *each) for each in _of_participants(filters)]
    return [*conditions, duels.c.started_at.is_not(None)]


async def _first_from(db: Db, guild: int, moment: float) -> int | None:
    """Ids grow with time, so a date is a bound on them."""
    query = select(duels.c.id).where(duels.c.guild == guild, duels.c.created_at >= moment)
    found: int | None = await db.scalar(query.order_by(duels.c.created_at, duels.c.id).limit(1))
    return found


async def page(db: Db, guild: int, filters: Filters, before: int | None, size: int) -> Page:
    candidates, key = _candidates(guild, filters)
    if filters.since is not None:
        if (oldest := await _first_from(db, guild, filters.since)) is None:
            return Page([], None)
        candidates = candidates.where(key >= oldest)
    if filters.until is not None and before is None:
        before = await _first_from(db, guild, filters.until)
    found: list[Duel] = []
    for batch in BATCHES:
        older = candidates if before is None else candidates.where(key < before)
        ids = list(await db.scalars(older.order_by(key.desc()).limit(batch)))
        if not ids:
            return Page(found, None)
        sifted = await duel_store.where(db, duels.c.id.in_(ids), *_sieve(filters), most=size + 1 - len(found))
        found += [each.duel for each in sifted]
        if len(found) > size:
            return Page(found[:size], found[size - 1].id)
        if len(ids) < batch:
            return Page(found, None)
        before = ids[-1]
    return Page(found, before)


async def names(db: Db, guild: int, start: str, most: int) -> list[str]:
    """Fighters' folded names that begin with this text."""
    name, typed = participants.c.folded_name, fold(start)
    query = select(name).distinct().where(participants.c.guild == guild, name >= typed, name < f"{typed}\U0010ffff")
    return list(await db.scalars(query.order_by(name).limit(most)))
