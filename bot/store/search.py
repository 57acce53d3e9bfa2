"""Finds duels, newest first. A page costs the same however many duels are stored.

One index, that of the most telling filter, gives a bounded run of candidates, and the other filters sift those.
"""

from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Select, exists, func, select, true

from bot.model.duel import UNDER_WAY, Duel
from bot.model.filters import Filters
from bot.store import duels as duel_store
from bot.store.database import Db
from bot.store.tables import duels, participants
from rules.core.names import fold

#: How many candidates to sift at each try. A page that is not full after the last says where to go on.
BATCHES = (32, 256, 2048)
#: Part of a name that fits this many is too common to pick candidates by, and only sifts them.
MOST_NAMES = 200
MOST_WORDS = 8

Condition = ColumnElement[bool]


class Page(NamedTuple):
    duels: list[Duel]
    #: The `before` that gives the next page, if there may be one.
    more: int | None
    #: The title of each rule set that they were fought under.
    titles: dict[str, str] = {}
    #: The days that were searched, in words.
    days: str = ""


def _of_participants(filters: Filters) -> list[list[Condition]]:
    wanted = []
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


def _candidates(guild: int, filters: Filters, named: list[str] | None) -> tuple[list[Select[int]], Column[int]]:
    """A query for each name: given them all in one, some versions of SQLite read every duel of each."""
    took_part = select(participants.c.duel).distinct().where(participants.c.guild == guild)
    if named is not None:
        return [took_part.where(participants.c.folded_name == each) for each in named], participants.c.duel
    if people := _of_participants(filters):
        return [took_part.where(*people[0])], participants.c.duel
    first = [column == value for column, value in _of_duels(filters)[:1]]
    return [select(duels.c.id).where(duels.c.guild == guild, *first)], duels.c.id


async def _newest(db: Db, candidates: list[Select[int]], key: Column[int], most: int) -> list[int]:
    ids: list[int] = []
    for query in candidates:
        newer = query.where(key > ids[-1]) if len(ids) == most else query
        ids = sorted({*ids, *await db.scalars(newer.order_by(key.desc()).limit(most))}, reverse=True)[:most]
    return ids


def _sieve(filters: Filters) -> list[Condition]:
    # `IS TRUE` keeps the planner from leaving the candidates for another index.
    conditions: list[Condition] = [(column == value).is_(True) for column, value in _of_duels(filters)]
    by_name = [_holding(participants.c.folded_name, filters.character)] if filters.character else []
    took_part = participants.c.duel == duels.c.id
    conditions += [exists().where(took_part, *each) for each in (*by_name, *_of_participants(filters))]
    return [*conditions, duels.c.started_at.is_not(None)]


async def _first_from(db: Db, guild: int, moment: float) -> int | None:
    """Ids grow with time, so a date is a bound on them."""
    query = select(duels.c.id).where(duels.c.guild == guild, duels.c.created_at >= moment)
    found: int | None = await db.scalar(query.order_by(duels.c.created_at, duels.c.id).limit(1))
    return found


async def page(db: Db, guild: int, filters: Filters, before: int | None, size: int) -> Page:
    named = await names(db, guild, filters.character, MOST_NAMES) if filters.character else None
    candidates, key = _candidates(guild, filters, None if len(named or ()) == MOST_NAMES else named)
    if filters.since is not None:
        if (oldest := await _first_from(db, guild, filters.since)) is None:
            return Page([], None)
        candidates = [each.where(key >= oldest) for each in candidates]
    if filters.until is not None and before is None:
        before = await _first_from(db, guild, filters.until)
    found: list[Duel] = []
    for batch in BATCHES:
        older = candidates if before is None else [each.where(key < before) for each in candidates]
        ids = await _newest(db, older, key, batch)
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


async def names(db: Db, guild: int, part: str, most: int) -> list[str]:
    """Fighters' folded names that hold each word of this text.

    It hops along the index from one name to the next, so it costs a step for each name and not for each duel.
    """
    name, here = participants.c.folded_name, participants.c.guild == guild
    hops = select(func.min(name).label("name")).where(here).cte(recursive=True)
    following = select(func.min(name)).where(here, name > hops.c.name).scalar_subquery()
    hops = hops.union_all(select(following).where(hops.c.name.is_not(None)))
    return list(await db.scalars(select(hops.c.name).where(*_holding(hops.c.name, part)).limit(most)))


def _holding(name: ColumnElement[str], part: str) -> list[Condition]:
    return [name.is_not(None), *(func.instr(name, word) > 0 for word in fold(part).split()[:MOST_WORDS])]
