"""The SQLite file: one connection that writes, a transaction at a time, and a few that only read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import driver
from bot.store.migrate import migrate, prepare
from rules.core.errors import Malformed
from rules.core.phrases import say

Db = AsyncConnection

READERS = 3
BUSY_SECONDS = 2
#: How long emptying the log waits for readers to finish, and the seconds until it is tried again if they do not.
CHECKPOINT_WAIT, CHECKPOINT_RETRY = 0.2, 30


def sqlite_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise Malformed(say("database-url-invalid")) from error
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Malformed(say("database-url-invalid"))
    return url.set(drivername="sqlite+aiosqlite")


def file_of(url: str) -> Path:
    return Path(str(sqlite_url(url).database))


def _engine(url: URL, size: int, *pragmas: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=size,
        max_overflow=0,
        pool_reset_on_return=None,
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "async_creator_fn": driver.Connection},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine


class Database:
    def __init__(self, url: str) -> None:
        self.url = sqlite_url(url)
        self.path = file_of(url)
        self._writer = _engine(self.url, 1, "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")
        self._readers = _engine(self.url, READERS, "query_only=ON")
        self._turn = asyncio.Lock()
        #: Set while deleted data is still in the log.
        self._retry: asyncio.TimerHandle | None = None
        self._retrying: asyncio.Task[None] | None = None

        @event.listens_for(self._writer.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            # A plain BEGIN would let a read-then-write fail as "locked", whatever the timeout.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def open(self) -> None:
        """Creates or migrates the file. One that is not this release's to open is refused before any write."""
        if prepare(self.path):
            async with self.writing() as db:
                await db.run_sync(migrate)
        # The last run may have stopped before it could empty the log.
        await self.checkpoint(wait=0)

    async def close(self) -> None:
        if self._retrying:
            await asyncio.wait([self._retrying])
        self._plan_retry(False)
        async with self._turn:
            await self._readers.dispose()
            await self._writer.dispose()

    async def checkpoint(self, wait: float = CHECKPOINT_WAIT) -> bool:
        """Empties the write-ahead log, which still holds the pages as they were before a deletion.

        False if a reader, such as a backup, still needs them. It is then tried after each write, and on a timer.
        """
        busy = True
        # Not on the writer, whose every use is a transaction. The reader comes first, as it does for anyone.
        async with self._readers.connect() as db, self._turn:
            await db.exec_driver_sql(f"PRAGMA busy_timeout={round(wait * 1000)}")
            with suppress(OperationalError):
                busy = bool((await db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar())
            await db.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")
        self._plan_retry(busy)
        return not busy

    def _plan_retry(self, wanted: bool) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(CHECKPOINT_RETRY, self._try_again) if wanted else None

    def _try_again(self) -> None:
        async def quietly() -> None:
            try:
                await self.checkpoint(wait=0)
            except OperationalError:
                self._plan_retry(True)

        if self._retrying is None or self._retrying.done():
            self._retrying = asyncio.create_task(quietly())

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Db]:
        """A transaction that is on disk once the block ends, and undone if it raises."""
        async with self._turn, self._writer.begin() as db:
            yield db
        if self._retry:
            self._try_again()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Db]:
        """Never waits for the writer."""
        async with self._readers.connect() as db:
            yield db
