"""Wakes when a duel's alarm is due, and keeps the time that the bot was away from counting."""

import asyncio
import logging
from collections.abc import Coroutine

from sqlalchemy.exc import OperationalError

from bot.duels import deadlines, finding
from bot.duels.handle import DuelHandle
from bot.model.ids import DuelId
from bot.now import HOUR, now
from bot.services import Services
from bot.store import alarms, meta

log = logging.getLogger(__name__)

#: While any deadline runs, the bot notes that it is alive at least this often. After a crash it cannot
#: tell when it stopped, so players may gain up to this much.
HEARTBEAT = 240
#: Waking later than this means that the machine was asleep.
LATE = 120
RETRY = 300


class Timekeeper:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._timer: asyncio.TimerHandle | None = None
        self._planned = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        #: When players last could reach the bot, while they cannot.
        self._away_since: float | None = None
        #: Whether the clock should run, and whether it does: starting it takes a write, which can wait or fail.
        self._wanted = False
        self._running = False

    async def start(self) -> None:
        self._wanted = True
        await self._start_if_wanted()

    async def _start_if_wanted(self) -> None:
        try:
            async with self._turn:
                if self._wanted and not self._running:
                    await self._give_back_absence()
                    await self.plan()
        except Exception:
            log.exception("The clock could not start, and will try again.")
            self._halt()
            if self._wanted:
                self._timer = asyncio.get_running_loop().call_later(RETRY, lambda: self._spawn(self._start_if_wanted()))

    async def _give_back_absence(self) -> None:
        async with self._services.database.writing() as db:
            last = self._away_since or max(float(await meta.get(db, "alive") or 0), await alarms.last_activity(db))
            moment = now()
            await alarms.postpone(db, max(0, moment - last), moment)
            await meta.put(db, "alive", str(moment))
        self._halt()
        # It may have been paused again during the write.
        self._running, self._away_since = self._wanted, None if self._wanted else moment

    def pause(self) -> None:
        """No deadline passes until the next `start`."""
        self._wanted = False
        self._halt()

    def _halt(self) -> None:
        if self._running:
            self._running, self._away_since = False, now()
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    async def stop(self) -> None:
        self.pause()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._away_since is None:
            return
        try:
            async with self._services.database.writing() as db:
                await meta.put(db, "alive", str(self._away_since))
        except OperationalError as error:
            log.warning("Could not note the time of stopping, so players may gain some: %s", error.orig)

    def wake_by(self, alarm: float) -> None:
        alarm = min(alarm, now() + HEARTBEAT)
        if not self._running or (self._timer is not None and self._planned <= alarm):
            return
        if self._timer is not None:
            self._timer.cancel()
        self._planned = max(alarm, now())
        # A hair late, so that rounding never wakes it just before the alarm.
        self._timer = asyncio.get_running_loop().call_later(self._planned - now() + 0.001, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._spawn(self._tick(now() - self._planned))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _tick(self, late: float) -> None:
        try:
            async with self._turn:
                if not self._running:
                    return
                async with self._services.database.writing() as db:
                    if late > LATE:
                        await alarms.postpone(db, late, now())
                    await meta.put(db, "alive", str(now()))
                    due = await alarms.due(db, now())
                for duel in due:
                    if self._running:
                        await self._ring(duel)
                await self.plan()
        except Exception:
            log.exception("The clock failed, and will try again.")
            self.wake_by(now() + RETRY)

    async def _ring(self, duel: DuelId) -> None:
        try:
            async with DuelHandle(self._services, None, finding.by_id(duel)).changing() as tx:
                deadlines.ring(tx)
        except OperationalError:
            raise
        except Exception:
            log.exception("The alarm of duel %s failed; other duels go on.", duel)
            async with self._services.database.writing() as db:
                await alarms.snooze(db, duel, now() + HOUR)

    async def plan(self) -> None:
        async with self._services.database.reading() as db:
            alarm = await alarms.earliest(db)
        if alarm is not None:
            self.wake_by(alarm)
