"""aiosqlite, with a whole statement in one trip to its thread.

Its own cursor makes four (open, execute, fetch, close), and each costs more than SQLite spends on most statements.
"""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from typing import Any, Self

import aiosqlite


class Cursor:
    """What SQLAlchemy asks of a cursor. SQLite's own is closed before the trip ends, so none can hold the file."""

    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> Self:
        await self._connection.with_a_cursor(partial(self._run, sqlite3.Cursor.execute, sql, parameters))
        return self

    async def executemany(self, sql: str, parameters: Any) -> Self:
        await self._connection.with_a_cursor(partial(self._run, sqlite3.Cursor.executemany, sql, parameters))
        return self

    def _run(self, how: Callable[..., sqlite3.Cursor], sql: str, parameters: Any, cursor: sqlite3.Cursor) -> None:
        self._rows = how(cursor, sql, parameters).fetchall()
        self.description, self.rowcount, self.lastrowid = cursor.description, cursor.rowcount, cursor.lastrowid

    async def fetchall(self) -> list[Any]:
        rows, self._rows = self._rows, []
        return rows

    async def close(self) -> None:
        self._rows = []


class Connection(aiosqlite.Connection):
    def __init__(self, database: str, **options: Any) -> None:
        super().__init__(partial(sqlite3.connect, database, **options), iter_chunk_size=64)
        # As SQLAlchemy has it, so that a connection left open cannot keep the process alive.
        self._thread.daemon = True

    def cursor(self) -> Any:
        return Cursor(self)

    def with_a_cursor(self, work: Callable[[sqlite3.Cursor], None]) -> Awaitable[None]:
        def trip() -> None:
            with closing(self._conn.cursor()) as cursor:
                work(cursor)

        return self._execute(trip)  # type: ignore[no-untyped-call]
