"""Runs the statements of every move straight on the driver: compiled once.

Through SQLAlchemy a statement costs far more than SQLite spends on it. The price is that values are not converted, so
a boolean comes back as 0 or 1, and that a statement must be a constant whose parameters are single values.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Delete, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from bot.store.database import Db
from bot.store.driver import Connection

_DIALECT = sqlite.dialect(paramstyle="named")
Query = Select[*tuple[Any, ...]]
Change = Insert | Update | Delete


class _Compiled(NamedTuple):
    sql: str
    #: The values that are written into the statement itself, such as its limit.
    constants: dict[str, Any]


@lru_cache(maxsize=64)
def _compiled(statement: Query | Change, keys: tuple[str, ...] = ()) -> _Compiled:
    compiled: Any = statement.compile(dialect=_DIALECT, column_keys=list(keys))
    constants = {name: bind.effective_value for bind, name in compiled.bind_names.items() if not bind.required}
    return _Compiled(str(compiled), constants)


@lru_cache(maxsize=64)
def _row_of(query: Query) -> Callable[..., Any]:
    return namedtuple("Row", query.selected_columns.keys())


@contextmanager
def _driver(db: Db, sql: str) -> Iterator[Connection]:
    """The connection under `db`. Its errors are raised as SQLAlchemy's, like those of any other statement."""
    assert db.sync_connection is not None
    driver: Any = db.sync_connection.connection.driver_connection
    try:
        yield driver
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error


async def rows(db: Db, query: Query, /, **values: object) -> list[Any]:
    """All that the query finds, with the columns as attributes."""
    sql, constants = _compiled(query)
    with _driver(db, sql) as driver:
        found = await driver.execute_fetchall(sql, constants | values)
    return [_row_of(query)(*each) for each in found]


async def run(db: Db, change: Change, values: Sequence[Mapping[str, object]]) -> None:
    """Makes the change once for each set of values. They all have the same keys."""
    sql, constants = _compiled(change, tuple(values[0]))
    with _driver(db, sql) as driver:
        await driver.cursor().executemany(sql, [{**constants, **each} for each in values])
