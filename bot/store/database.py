"""The SQLite file: one connection that writes, a transaction at a time, and a few that only read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.migrate import migrate, prepare
from rules.core.errors import Malformed
from rules.core.phrases import say

Db = AsyncConnection

READERS = 3
BUSY_SECONDS = 2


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
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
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

        @event.listens_for(self._writer.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            # A plain BEGIN would let a read-then-write fail as "locked", whatever the timeout.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def open(self) -> None:
        """Creates or migrates the file. One that is not this release's to open is refused before any write."""
        if prepare(self.path):
            async with self.writing() as db:
                await db.run_sync(migrate)

    async def close(self) -> None:
        async with self._turn:
            await self._readers.dispose()
            await self._writer.dispose()

    async def checkpoint(self) -> None:
        """Empties the write-ahead log, which still holds the pages as they were before a deletion."""
        # Not on the writer, whose every use is a transaction. The reader comes first, as it does for anyone.
        async with self._readers.connect() as db, self._turn:
            await db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Db]:
        """A transaction that is on disk once the block ends, and undone if it raises."""
        async with self._turn, self._writer.begin() as db:
            yield db

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Db]:
        """Never waits for the writer."""
        async with self._readers.connect() as db:
            yield db
