"""Takes a person, or a whole server, out of the database."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec
from sqlalchemy import Table, Text, cast, delete, func, insert, or_, select, union, update

from bot.journal.entries import Record
from bot.model.ids import DuelId
from bot.model.message import Message, Post
from bot.model.settings import Settings
from bot.store import ladder, meta
from bot.store.database import Db
from bot.store.tables import (
    bestiary,
    characters,
    drafts,
    duels,
    entries,
    guilds,
    metadata,
    participants,
    posts,
    tournaments,
)
from bot.store.tournaments import may_name


class Holdings(NamedTuple):
    characters: int
    duels: int
    open_duels: int


async def duels_of(db: Db, guild: int, user: int) -> list[DuelId]:
    query = select(participants.c.duel).distinct().where(participants.c.guild == guild, participants.c.user == user)
    return list(await db.scalars(query.order_by(participants.c.duel)))


async def holdings(db: Db, guild: int, user: int) -> Holdings:
    owned = select(func.count()).where(characters.c.guild == guild, characters.c.owner == user)
    theirs = select(func.count(participants.c.duel.distinct())).where(
        participants.c.guild == guild, participants.c.user == user
    )
    return Holdings(*[await db.scalar(query) or 0 for query in (owned, theirs, theirs.where(participants.c.open))])


async def rewrite_enclosures(db: Db, duel: DuelId, user: int, records: Iterable[Record]) -> None:
    """Stores what these entries still enclose. Their hashed bytes are not touched."""
    for record in records:
        entry = update(entries).where(entries.c.duel == duel, entries.c.number == record.entry.number)
        await db.execute(entry.values(enclosed=msgspec.json.encode(record.enclosed)))
    await db.execute(update(entries).where(entries.c.duel == duel, entries.c.ruled_by == user).values(ruled_by=None))


async def drop_posts(db: Db, duel: DuelId) -> list[Post]:
    """Drops a duel's queued cards and the copy of its live prompt. Returns those that were still to be posted."""
    query = select(posts.c.id, posts.c.content).where(posts.c.duel == duel, posts.c.queue > 0).order_by(posts.c.id)
    queued = {row.id: msgspec.json.decode(row.content, type=Post) for row in await db.execute(query)}
    cards = {key: post for key, post in queued.items() if post.kind != "mark"}
    for key, post in [each for each in cards.items() if each[1].kind == "settle"]:
        # What it would show may name anyone, but the buttons must still go.
        bare = msgspec.json.encode(Post("settle", Message(), asks=post.asks))
        await db.execute(update(posts).where(posts.c.id == key).values(content=bare))
        del cards[key]
    await delete_posts(db, cards)
    await db.execute(update(posts).where(posts.c.live == duel).values(live=None, content=None))
    return list(cards.values())


async def loose_posts(db: Db, guild: int) -> dict[int, Post]:
    """Queued posts that belong to no duel."""
    query = select(posts.c.id, posts.c.content).where(posts.c.queue > 0, posts.c.guild == guild, posts.c.duel.is_(None))
    return {row.id: msgspec.json.decode(row.content, type=Post) for row in await db.execute(query)}


async def delete_posts(db: Db, ids: Collection[int]) -> None:
    await db.execute(delete(posts).where(posts.c.id.in_(ids)))


async def delete_belongings(db: Db, guild: int, user: int, shared_drafts: str) -> None:
    """Their characters, bestiary and drafts, others' imports of sheets for them, and drafts that can name them.

    Someone else's prose stays even if it mentions them: inside a JSON string, no quote is bare as these are.
    """
    await db.execute(delete(characters).where(characters.c.guild == guild, characters.c.owner == user))
    await db.execute(delete(bestiary).where(bestiary.c.guild == guild, bestiary.c.owner == user))
    for_them = (cast(drafts.c.content, Text).contains(f'"player":{user}{end}') for end in ",}")
    doomed = or_(drafts.c.user == user, drafts.c.kind == shared_drafts, *for_them)
    await db.execute(delete(drafts).where(drafts.c.guild == guild, doomed))


def _by_server() -> list[Table]:
    return [table for table in metadata.sorted_tables if "guild" in table.c]


async def servers(db: Db) -> set[int]:
    """Every server of which anything is stored."""
    small = [select(table.c.guild) for table in _by_server() if table not in (entries, participants, posts)]
    return set(await db.scalars(union(select(guilds.c.id), select(posts.c.guild).where(posts.c.queue > 0), *small)))


async def servers_of(db: Db, user: int) -> list[int]:
    """Every server that holds anything of this person's."""
    named = [(table, table.c[each]) for table in _by_server() for each in ("user", "owner", "actor") if each in table.c]
    queries = [select(table.c.guild).where(column == user) for table, column in named]
    return sorted(await db.scalars(union(*queries, select(tournaments.c.guild).where(may_name(user)))))


async def removals(db: Db) -> dict[int, float]:
    rows = await db.execute(select(guilds.c.id, guilds.c.removed_at).where(guilds.c.removed_at.is_not(None)))
    return {row.id: row.removed_at for row in rows}


async def set_removed(db: Db, guild: int, moment: float | None) -> None:
    known = (await db.execute(update(guilds).where(guilds.c.id == guild).values(removed_at=moment))).rowcount
    if not known and moment is not None:
        await db.execute(insert(guilds).values(id=guild, settings=msgspec.json.encode(Settings()), removed_at=moment))


async def purge_some(db: Db, guild: int, most: int) -> bool:
    """Deletes some of a server's duels or, with none left, all the rest of it. True once it is gone."""
    if ids := list(await db.scalars(select(duels.c.id).where(duels.c.guild == guild).limit(most))):
        for table in (entries, participants, posts):
            await db.execute(delete(table).where(table.c.duel.in_(ids)))
        await db.execute(delete(duels).where(duels.c.id.in_(ids)))
        return False
    for table in _by_server():
        await db.execute(delete(table).where(table.c.guild == guild))
    await meta.remove(db, ladder.edition_key(guild))
    await db.execute(delete(guilds).where(guilds.c.id == guild))
    return True
