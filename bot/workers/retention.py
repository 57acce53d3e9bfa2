"""Deletes a server's data some days after the bot was removed from it, unless it is added back first.

It also clears away old drafts that hold no unsent prose.
"""

import asyncio
import logging

import discord

from bot import drafting
from bot.now import HOUR, now
from bot.services import Services
from bot.store import privacy

log = logging.getLogger(__name__)

#: A transaction deletes this many duels, so that other servers' moves get in between.
BATCH = 50
RETRY, DAY = HOUR, 24 * HOUR


class Retention:
    def __init__(self, services: Services, client: discord.Client) -> None:
        self._services = services
        self._client = client
        self._keep = services.config.privacy.keep_days_after_removal * 24 * HOUR
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._connected = False

    def _is_in(self, guild: int) -> bool:
        """A server that is unavailable in an outage is still listed, and so is never taken for a removal."""
        return self._client.get_guild(guild) is not None

    async def start(self) -> None:
        """Catches up with whoever removed the bot, or added it back, while it was away."""
        client = self._client
        shards = client.shards.values() if isinstance(client, discord.AutoShardedClient) else ()
        # Until every shard has reported, a server that is not listed may still have the bot.
        self._connected = client.is_ready() and not any(shard.is_closed() for shard in shards)
        await self.review()

    def pause(self) -> None:
        """Nothing is deleted while the bot could not hear that it was added back."""
        self._connected = False
        self._wake_in(None)

    async def stop(self) -> None:
        self.pause()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def review(self, guild: int | None = None) -> None:
        """Notes which servers have the bot, of all or of one; deletes what is due; and sleeps until more is."""
        async with self._turn:
            try:
                if self._connected:
                    await self._note_removals(guild)
                    await self._purge_due()
                    async with self._services.database.writing() as db:
                        await drafting.expire(db)
            except Exception:
                log.exception("Could not review which servers' data to keep; trying again in an hour.")
                self._wake_in(RETRY)

    async def _note_removals(self, guild: int | None) -> None:
        async with self._services.database.reading() as db:
            known = await privacy.servers(db) if guild is None else {guild}
            removed = await privacy.removals(db)
        for each in known:
            if self._connected and self._is_in(each) == (each in removed):
                async with self._services.database.writing() as db:
                    await privacy.set_removed(db, each, None if each in removed else now())

    async def _purge_due(self) -> None:
        async with self._services.database.reading() as db:
            due = {guild: removed + self._keep for guild, removed in (await privacy.removals(db)).items()}
        for guild in [each for each, moment in due.items() if moment <= now()]:
            await self._purge(guild)
            del due[guild]
        self._wake_in(min([DAY, *(each - now() for each in due.values())]))

    async def _purge(self, guild: int) -> None:
        while self._connected and not self._is_in(guild):
            async with self._services.database.writing() as db:
                gone = await privacy.purge_some(db, guild, BATCH)
            if gone:
                await self._services.database.checkpoint()
                log.info("Deleted the data of server %s, which had removed the bot.", guild)
                return

    def _wake_in(self, seconds: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if seconds is not None and self._connected:
            # A hair late, so that rounding never wakes it just before anything is due.
            self._timer = asyncio.get_running_loop().call_later(max(0, seconds) + 0.001, self._wake)

    def _wake(self) -> None:
        task = asyncio.create_task(self.review())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
