"""Delivers each channel's queue in order, after the commit, and tries again when Discord fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

import discord
import msgspec
from msgspec.structs import replace

from bot.cards import render
from bot.model.duel import Clock
from bot.model.message import Message, Post, fits
from bot.now import HOUR, now
from bot.store import posts
from bot.store.database import Database
from bot.store.posts import Live, Queued
from bot.text import timestamp
from bot.workers.directory import Directory
from bot.workers.editing import Editing
from bot.workers.pacer import Pacer
from bot.workers.sending import Attempt

log = logging.getLogger(__name__)

#: Seconds before each further try. Any use of the bot in the channel also tries at once.
RETRIES = (1, 10, 60, 300, 1800, 6 * HOUR)
#: Discord bans an address for too many refused requests, so a refusal starts this far along.
REFUSED_FROM = 3
UNKNOWN_CHANNEL = 10003
#: An undo marks at most so many cards: the first that it withdraws, and the latest.
MOST_MARKED = 30


class Courier:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        on_alarm: Callable[[float], None],
        pacer: Pacer,
        directory: Directory,
    ) -> None:
        self._client = client
        self._database = database
        self._on_alarm = on_alarm
        self._pacer = pacer
        self._directory = directory
        self.editing = Editing(client, pacer)
        #: However many channels wait, they share one reader, and leave the rest to forms and autocomplete.
        self._reader = asyncio.Lock()
        self._gone: set[int] = set()
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._kicked: set[int] = set()
        self._retries: dict[int, asyncio.TimerHandle] = {}
        self._failures: dict[int, int] = {}
        self._attempts: dict[int, Attempt] = {}
        self._stopped = False

    async def catch_up(self, guild: int | None = None) -> None:
        async with self._database.reading() as db:
            channels = await posts.waiting_channels(db, guild)
        for channel in channels:
            if channel not in self._gone:
                self.kick(channel)

    def is_stuck(self, channel: int) -> bool:
        return channel in self._failures

    def kick(self, channel: int) -> None:
        if self._stopped:
            return
        if retry := self._retries.pop(channel, None):
            retry.cancel()
        self._kicked.add(channel)
        if channel not in self._draining:
            self._draining[channel] = asyncio.create_task(self._drain(channel))

    async def stop(self, patience: float = 5) -> None:
        """Lets posts in flight finish, for a while. What is left stays queued for the next start."""
        self._stopped = True
        for retry in self._retries.values():
            retry.cancel()
        if tasks := list(self._draining.values()):
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _drain(self, channel: int) -> None:
        try:
            more = True
            while (more or channel in self._kicked) and not self._stopped:
                self._kicked.discard(channel)
                more = await self._deliver_next(channel)
                self._failures.pop(channel, None)
                self._gone.discard(channel)
        except Exception as error:
            self._retry_later(channel, error)
        finally:
            self._kicked.discard(channel)
            del self._draining[channel]

    async def _deliver_next(self, channel: int) -> bool:
        """Whether more is known to wait."""
        try:
            async with self._reader, self._database.reading() as db:
                queued = await posts.next_for(db, channel)
        except posts.Unreadable as unreadable:
            log.error("Post %s cannot be read and is skipped; the journal keeps what it told.", unreadable.post)
            async with self._database.writing() as db:
                await posts.drop(db, unreadable.post)
            return True
        if queued is None:
            return False
        if queued.post.kind == "mark":
            return await self._mark_next(queued)
        if queued.post.kind == "settle":
            await self._settle(queued)
            return queued.followed
        try:
            await self._deliver(channel, queued)
        except discord.NotFound as error:
            if error.code == UNKNOWN_CHANNEL:
                async with self._database.writing() as db:
                    await posts.drop_strays(db, channel)
            raise
        return queued.followed

    def _retry_later(self, channel: int, error: Exception) -> None:
        failures = max(self._failures.get(channel, 0), REFUSED_FROM if _refused(error) else 0)
        self._failures[channel] = failures + 1
        if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL:
            log.warning("Channel %s is gone; its posts wait until their duel is moved.", channel)
            self._gone.add(channel)
            return
        # A kick during the failed try may have been the news that its cause is mended.
        delay = RETRIES[0 if channel in self._kicked else min(failures, len(RETRIES) - 1)]
        log.warning("Posting in channel %s failed, trying again in %s s: %r", channel, delay, error)
        if not self._stopped:
            self._retries[channel] = asyncio.get_running_loop().call_later(delay, self.kick, channel)

    async def _deliver(self, channel: int, queued: Queued) -> None:
        post, live, started = queued.post, queued.live, _started_clock(queued)
        deadline = (started or queued.clock).deadline if queued.last_entry >= queued.clock.wait_from else None
        message: int | None
        if post.kind == "refresh" and live and (refreshed := await self._refresh(channel, live, post, deadline)):
            post, message, live = refreshed, live.message, None
        else:
            message, post = await self._send(channel, queued, _dated(post, deadline))
            started = started if message else None
        async with self._database.writing() as db:
            await posts.delivered(db, queued, message, post)
            if started and queued.duel:
                await posts.start_clock(db, queued.duel, started)
        if started and started.alarm:
            self._on_alarm(started.alarm)
        if live and message and post.kind != "card":
            await self._retire(live, queued.post)

    async def _send(self, channel: int, queued: Queued, message: Message) -> tuple[int | None, Post]:
        """The message that the post became, and what it shows: the card, or else plain text."""
        attempt, nonce = self._attempts.get(channel), _nonce(queued)
        if attempt is None or attempt.nonce != nonce:
            attempt = self._attempts[channel] = Attempt(self._client, self._pacer, channel, nonce)
        sent = await attempt.send(await self._directory.named(queued.guild, message))
        del self._attempts[channel]
        return sent.message, queued.post if sent.whole else Post(queued.post.kind, Message())

    async def _refresh(self, channel: int, live: Live, post: Post, deadline: float | None) -> Post | None:
        """Edits the live prompt's board. None if it cannot be, as when someone deleted it."""
        old, new = live.post, post.message
        story, content = old.message.embeds[: old.story], old.with_proof(new.content)
        shown = replace(new, content=content, embeds=[*story, *new.embeds], buttons=[*new.buttons, *old.lasting])
        merged = replace(post, story=len(story), message=shown, proof=old.proof, lasting=old.lasting)
        message = _dated(merged, deadline)
        if live.channel != channel or not live.post.message.embeds or not fits(message.embeds):
            return None
        try:
            await self.editing.edit(live.channel, live.message, **render.editing(message))
        except (discord.HTTPException, ValueError):
            return None
        return merged

    async def _retire(self, live: Live, newer: Post) -> None:
        """Leaves only the story of an old prompt. If that fails its buttons stay, and refuse when tapped."""
        with suppress(discord.HTTPException):
            if live.post.message.embeds:
                await self.editing.edit(live.channel, live.message, **render.editing(retired(live.post, newer)))
            else:
                # It went as plain text, where the story and the board are one.
                await self.editing.edit(live.channel, live.message, view=None)

    async def _settle(self, queued: Queued) -> None:
        """Shows the answer on a card that asked something. One that may not be edited refuses when tapped."""
        async with self._reader, self._database.reading() as db:
            cards = await posts.cards_asking(db, queued)
        shown = await self._directory.named(queued.guild, queued.post.message)
        fields = render.editing(shown) if shown.embeds or shown.content else {"view": None}
        for channel, message in cards:
            try:
                await self.editing.edit(channel, message, **fields)
            except discord.HTTPException as error:
                if not _refused(error):
                    raise
        async with self._database.writing() as db:
            await posts.settled(db, queued)

    async def _mark_next(self, queued: Queued) -> bool:
        """Marks one withdrawn card, so that any other post gets in between. Returns whether more is known to wait.

        A card that may not be edited stays unmarked; the Fato's own card names what was withdrawn.
        """
        assert queued.duel is not None
        post = queued.post
        async with self._reader, self._database.reading() as db:
            cards = await posts.messages_of(db, queued.duel, post.marks)
        left = [*cards[:0:-1][: MOST_MARKED - 1], *cards[:1]][post.marked :]
        for channel, message in left[:1]:
            async with self._reader, self._database.reading() as db:
                card = await posts.proof_on(db, queued.duel, message)
            try:
                await self.editing.edit(channel, message, content=card.with_proof(post.message.content))
            except discord.HTTPException as error:
                if not _refused(error):
                    raise
        async with self._database.writing() as db:
            if left[1:]:
                await posts.rewrite(db, queued.id, replace(post, marked=post.marked + 1))
            else:
                await posts.drop(db, queued.id)
        return queued.followed or len(left) > 1


def _nonce(queued: Queued) -> str:
    """For a few minutes Discord drops a second message with the same nonce, as after a crash.

    The content is part of it because a restored database gives its next posts ids that were used before.
    """
    return sha256(msgspec.json.encode([queued.channel, queued.id, queued.post])).hexdigest()[:20]


def _refused(error: Exception) -> bool:
    """Whether Discord said no, rather than failed or asked for time."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def retired(old: Post, newer: Post) -> Message:
    """What stays of a prompt. It is never deleted: someone may be writing in a form that they opened from it."""
    left, story = _still_called(old.message, newer), old.message.embeds[: old.story]
    content = old.with_proof(left.content if story else f"{old.trace} {left.content}".strip())
    return replace(
        left, content=content, embeds=story or ([] if old.trace else old.message.embeds), buttons=old.lasting
    )


def _still_called(old: Message, newer: Post) -> Message:
    """The mentions that an old prompt must keep: an edit that drops one takes the ping out of that person's inbox."""
    waiting = set(newer.due) - {*newer.message.users, *newer.message.roles}
    users, roles = ([each for each in called if each in waiting] for called in (old.users, old.roles))
    content = " ".join([*(f"<@{each}>" for each in users), *(f"<@&{each}>" for each in roles)])
    return Message(content, users=users, roles=roles)


def _started_clock(queued: Queued) -> Clock | None:
    """The duel's clock as this post starts it, if it does."""
    clock = queued.clock
    is_prompt = queued.post.kind in ("prompt", "refresh")
    if not is_prompt or clock.wait is None or clock.deadline or queued.last_entry < clock.wait_from:
        return None
    return replace(clock, deadline=now() + clock.wait, alarm=now() + clock.wait * posts.REMINDER_AT)


def _dated(post: Post, deadline: float | None) -> Message:
    if not (post.deadline and deadline):
        return post.message
    *story, board = post.message.embeds
    text = f"{board.text}\n{post.deadline.format(timestamp(deadline))}"
    return replace(post.message, embeds=[*story, replace(board, text=text)])
