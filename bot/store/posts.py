"""The queue of posts, and which message each one became."""

from bisect import bisect_left
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, and_, bindparam, delete, func, insert, select, update

from bot.model.duel import Clock
from bot.model.ids import DuelId
from bot.model.message import Message, Post, in_pieces
from bot.store import quick
from bot.store.database import Db
from bot.store.tables import duels, posts

#: The share of a wait that has passed when its one reminder is due.
REMINDER_AT = 0.75


class Outgoing(NamedTuple):
    channel: int
    post: Post
    duel: DuelId | None = None
    first_entry: int = 0
    last_entry: int = 0


class Live(NamedTuple):
    """A duel's live prompt."""

    id: int
    channel: int
    message: int
    post: Post


class Queued(NamedTuple):
    id: int
    guild: int
    duel: DuelId | None
    last_entry: int
    post: Post
    live: Live | None
    clock: Clock
    channel: int
    #: Whether anything was queued behind it.
    followed: bool


class Unreadable(Exception):
    """A queued post whose stored content cannot be decoded."""

    def __init__(self, post: int) -> None:
        super().__init__(f"post {post} is unreadable")
        self.post = post


_decoder = msgspec.json.Decoder(Post)
_live = posts.alias("live_post")
_INSERT = insert(posts)
_NEXT = (
    select(
        *(posts.c[name] for name in ("id", "guild", "duel", "last_entry", "content")),
        *(_live.c[name].label(f"live_{name}") for name in ("id", "channel", "message", "content")),
        *(duels.c[name] for name in ("wait", "wait_from", "deadline", "alarm")),
    )
    .select_from(posts.outerjoin(_live, _live.c.live == posts.c.duel).outerjoin(duels, duels.c.id == posts.c.duel))
    .where(posts.c.queue == bindparam("channel"))
    .order_by(posts.c.id)
    .limit(2)
)
_MARK = b'{"kind":"mark"'
_NEXT_BUT_MARKS = _NEXT.where(func.substr(posts.c.content, 1, len(_MARK)) != _MARK)
_UPDATE = update(posts).where(posts.c.id == bindparam("post"))
_DELETE = delete(posts).where(posts.c.id == bindparam("post"))
_START_CLOCK = update(duels).where(
    duels.c.id == bindparam("duel"),
    duels.c.wait_from == bindparam("since"),
    duels.c.deadline.is_(None),
    duels.c.wait.is_not(None),
)


async def queue(db: Db, guild: int, outgoing: list[Outgoing]) -> None:
    """A post that is too big for one message becomes several."""
    rows = [
        {"guild": guild, "duel": each.duel, "channel": each.channel, "queue": each.channel}
        | {
            "first_entry": each.first_entry,
            "last_entry": each.last_entry,
            "content": msgspec.json.encode(piece),
        }
        for each in outgoing
        for piece in in_pieces(each.post)
    ]
    await quick.run(db, _INSERT, rows)


async def waiting_channels(db: Db, guild: int | None = None) -> list[int]:
    query = select(posts.c.queue).where(posts.c.queue > 0).distinct()
    return list(await db.scalars(query if guild is None else query.where(posts.c.guild == guild)))


async def count_waiting(db: Db, channel: int) -> int:
    return await db.scalar(select(func.count()).where(posts.c.queue == channel)) or 0


async def next_for(db: Db, channel: int) -> Queued | None:
    """The oldest post that waits. Marking old cards comes after everything else."""
    rows = await quick.rows(db, _NEXT, channel=channel)
    if not rows:
        return None
    row = rows[0]
    if rows[1:] and (row.content or b"").startswith(_MARK):
        row = (await db.execute(_NEXT_BUT_MARKS, {"channel": channel})).first() or row
    post, shown = _decoded(row.content), _decoded(row.live_content)
    if post is None:
        raise Unreadable(row.id)
    live = Live(row.live_id, row.live_channel, row.live_message, shown) if shown else None
    clock = Clock(row.wait, row.wait_from or 0, row.deadline, row.alarm)
    return Queued(row.id, row.guild, row.duel, row.last_entry, post, live, clock, channel, len(rows) > 1)


def _decoded(content: bytes | None) -> Post | None:
    try:
        return None if content is None else _decoder.decode(content)
    except msgspec.DecodeError:
        return None


async def drop(db: Db, post: int) -> None:
    await db.execute(_DELETE, {"post": post})


async def rewrite(db: Db, post: int, content: Post) -> None:
    await db.execute(_UPDATE, {"post": post, "content": msgspec.json.encode(content)})


async def drop_strays(db: Db, channel: int) -> None:
    """Drops what waits for a channel that is gone, but for the cards that can still follow their duel."""
    its_duels = select(duels.c.id).where(duels.c.channel == channel)
    stray = posts.c.duel.is_(None) | posts.c.duel.not_in(its_duels)
    await db.execute(delete(posts).where(posts.c.queue == channel, stray))


async def delivered(db: Db, queued: Queued, message: int | None, shown: Post) -> None:
    """Takes it from the queue. `shown` is what the message now holds."""
    if message is None or (queued.duel is None and not queued.post.asks):
        await drop(db, queued.id)
        return
    is_live = shown.kind in ("prompt", "refresh")
    done = {"queue": None, "content": None, "live": None}
    kept = {"content": msgspec.json.encode(shown), "live": queued.duel} if is_live else _remains(queued.post)
    rows = [done | kept | {"post": queued.id, "channel": queued.channel, "message": message}]
    if queued.live and shown.kind != "card":
        old = {"post": queued.live.id, "channel": queued.live.channel, "message": queued.live.message}
        rows.append(done | old | _remains(queued.live.post))
    await quick.run(db, _UPDATE, rows)


def _remains(post: Post) -> dict[str, Any]:
    """As much of a card as a later edit needs. None of it is personal."""
    left = Post("card", Message(), asks=post.asks, proof=post.proof)
    return {"content": msgspec.json.encode(left)} if post.asks or post.proof else {}


def _asking(queued: Queued) -> ColumnElement[bool]:
    asked = posts.c.content == _remains(queued.post)["content"]
    return and_(posts.c.duel == queued.duel, posts.c.guild == queued.guild, posts.c.queue.is_(None), asked)


async def cards_asking(db: Db, queued: Queued) -> list[tuple[int, int]]:
    """The channel and message of each delivered card with the question that this post settles."""
    rows = await db.execute(select(posts.c.channel, posts.c.message).where(_asking(queued)))
    return [(row.channel, row.message) for row in rows]


async def settled(db: Db, queued: Queued) -> None:
    """Takes a `settle` from the queue, and forgets the question unless its card still has buttons."""
    await drop(db, queued.id)
    if not queued.post.message.buttons:
        forget = delete(posts) if queued.duel is None else update(posts).values(content=None)
        await db.execute(forget.where(_asking(queued)))


async def proof_on(db: Db, duel: DuelId, message: int) -> Post:
    """A post with the line of proof that a delivered card has, if it has one."""
    query = select(posts.c.content).where(posts.c.duel == duel, posts.c.message == message)
    found = filter(None, map(_decoded, await db.scalars(query.where(posts.c.content.is_not(None)))))
    return next(found, Post("card", Message()))


async def entry_shown_by(db: Db, duel: DuelId, message: int, since: int = 0) -> int | None:
    """The duel's last entry when this message was posted or edited. None if it is no card of it from `since` on."""
    query = select(func.max(posts.c.last_entry)).where(posts.c.duel == duel, posts.c.last_entry >= since)
    found: int | None = await db.scalar(query.where(posts.c.message == message))
    return found


async def start_clock(db: Db, duel: DuelId, clock: Clock) -> None:
    """Has no effect if the duel has moved on since the prompt was read."""
    values = {"duel": duel, "since": clock.wait_from, "deadline": clock.deadline, "alarm": clock.alarm}
    await quick.run(db, _START_CLOCK, [values])


async def messages_of(db: Db, duel: DuelId, entries: list[int]) -> list[tuple[int, int]]:
    """The channel and message of each delivered card that told of any of these entries."""
    query = select(posts.c.channel, posts.c.message, posts.c.first_entry, posts.c.last_entry).where(
        posts.c.duel == duel, posts.c.last_entry >= min(entries), posts.c.message.is_not(None)
    )
    rows = await db.execute(query.order_by(posts.c.id))
    wanted = sorted(entries)
    told = (row for row in rows if bisect_left(wanted, row.first_entry) < bisect_left(wanted, row.last_entry + 1))
    return list(dict.fromkeys((row.channel, row.message) for row in told))


async def live_messages(db: Db, duel_ids: list[DuelId]) -> dict[DuelId, int]:
    rows = await db.execute(select(posts.c.live, posts.c.message).where(posts.c.live.in_(duel_ids)))
    return {row.live: row.message for row in rows}


async def reroute(db: Db, duel: DuelId, old: int, channel: int) -> int:
    """Sends what a duel still has queued to its new channel, and returns how many posts that is."""
    query = update(posts).where(posts.c.duel == duel, posts.c.queue == old)
    return (await db.execute(query.values(channel=channel, queue=channel))).rowcount


async def entries_on_card(db: Db, duel: DuelId, entry: int) -> range:
    """The entries that were told together with this one. The last of them is its card's number."""
    query = select(posts.c.first_entry, posts.c.last_entry).where(
        posts.c.duel == duel, posts.c.last_entry >= entry, posts.c.first_entry <= entry
    )
    first, last = (await db.execute(query.order_by(posts.c.last_entry).limit(1))).first() or (entry, entry)
    return range(first, last + 1)
