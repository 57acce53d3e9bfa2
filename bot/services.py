"""What the use cases share while the bot runs, and the one way to open a duel."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.caller import Caller
from bot.cards.message import Message, Post, split
from bot.config import Config
from bot.delivery.courier import Courier
from bot.delivery.pacer import Pacer
from bot.duels import restoring, upkeep
from bot.duels.autopilot import Autopilot
from bot.duels.sitting import Sitting
from bot.duels.timekeeper import Timekeeper
from bot.errors import about, refuse
from bot.store import duels, posts, rulebooks
from bot.store.database import Database, Db
from bot.store.duels import Found
from bot.store.posts import Outgoing

Finder = Callable[[Db], Awaitable[Found]]


class Services:
    def __init__(self, client: discord.Client, config: Config, requests_per_second: int | None = None) -> None:
        self.config = config
        self._pacer = Pacer(requests_per_second)
        self.database = Database(config.database.url)
        self.renew(client)

    def renew(self, client: discord.Client) -> None:
        """Makes the workers, which serve from one login until they are stopped."""
        self.client = client
        self.timekeeper = Timekeeper(self)
        self.autopilot = Autopilot(self)
        self.courier = Courier(client, self.database, self.timekeeper.wake_by, self._pacer)

    async def open(self) -> None:
        """Readies the database, before any interaction can arrive."""
        await self.database.open()
        await restoring.announce(self)

    async def start(self) -> None:
        """Picks up whatever was left undone, each time that Discord is reached."""
        await self.timekeeper.start()
        await self.catch_up()

    async def catch_up(self) -> None:
        await self.courier.catch_up()
        await self.autopilot.catch_up()

    async def stop(self) -> None:
        try:
            await self.autopilot.stop()
            await self.timekeeper.stop()
            await self.courier.stop()
        finally:
            await self.database.close()

    @asynccontextmanager
    async def sitting(self, caller: Caller | None, find: Finder) -> AsyncIterator[Sitting]:
        """One transaction on one duel: its state, its journal and its posts are saved together or not at all."""
        async with self.database.writing() as db:
            sitting = await self._seat(db, caller, find)
            with about(sitting.referee, sitting.names):
                yield sitting
                await upkeep.conclude(sitting)
        for channel in {sitting.duel.channel, *(each.channel for each in sitting.outgoing)}:
            self.courier.kick(channel)
        if sitting.duel.clock.alarm is not None:
            self.timekeeper.wake_by(sitting.duel.clock.alarm)
        if sitting.duel.bot_due:
            self.autopilot.kick(sitting.duel.id)

    @asynccontextmanager
    async def looking(self, caller: Caller | None, find: Finder) -> AsyncIterator[Sitting]:
        """The same duel for reading only. It never waits for a writer, so a form can answer at once."""
        async with self.database.reading() as db:
            sitting = await self._seat(db, caller, find)
            with about(sitting.referee, sitting.names):
                yield sitting

    async def announce(self, caller: Caller, message: Message) -> None:
        """Queues a post that belongs to no duel, for the caller's channel."""
        if caller.bot_lacks:
            refuse("bot-lacks-permissions", permission=caller.bot_lacks)
        outgoing = [Outgoing(caller.channel, Post("card", each)) for each in split(message)]
        async with self.database.writing() as db:
            await posts.queue(db, caller.guild, outgoing)
        self.courier.kick(caller.channel)

    async def _seat(self, db: Db, caller: Caller | None, find: Finder) -> Sitting:
        duel, settings = await find(db)
        referee = await rulebooks.fixed(db, duel.guild, duel.ruleset, duel.rulebook)
        return Sitting(db, self.config.duels, duel, settings, referee, caller)


def here(caller: Caller, number: int | None = None) -> Finder:
    """The duel with this number on the caller's server, or else their channel's current or last one."""
    return partial(_here, caller, number)


async def _here(caller: Caller, number: int | None, db: Db) -> Found:
    if number:
        return await duels.numbered(db, caller.guild, number)
    found = await duels.current_or_last(db, caller.channel)
    if found is None and await duels.in_channel(db, caller.channel, "challenge", most=1):
        refuse("challenge-not-accepted")
    return found or refuse("no-duel-here")
