"""The database as a file: its lock, its schema's revision, and copies of it.

This module and `database.py` hold all that is particular to SQLite.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from sqlalchemy.exc import DBAPIError

from bot.errors import refuse
from bot.now import now

#: The key in `meta` by which a copy knows that it is one, and when it was made.
COPIED_AT = "copied_at"
#: What SQLite keeps beside a database.
SIDECARS = ("-wal", "-shm", "-journal")
LOCK = ".lock"


def beside(path: Path, suffix: str) -> Path:
    real = path.resolve()
    return real.with_name(real.name + suffix)


@contextmanager
def explained(key: str, path: Path) -> Iterator[None]:
    """Turns a failure of the disk or of the file into a refusal that names it."""
    try:
        yield
    except DBAPIError as error:
        refuse(key, name=str(path), text=str(error.orig))
    except (OSError, sqlite3.Error) as error:
        refuse(key, name=str(path), text=getattr(error, "strerror", None) or str(error))


def create(path: Path) -> None:
    """An empty file for its owner alone, since a database holds sealed moves and the dice's secrets."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps a second Fato from the database.

    The lock is SQLite's own, on an empty file: it works on every system, and ends with its process.
    """
    with ExitStack() as stack:
        with explained("database-unusable", path):
            lock = beside(path, LOCK)
            create(lock)
            holder = stack.enter_context(closing(sqlite3.connect(lock, timeout=0, isolation_level=None)))
            try:
                holder.execute("PRAGMA journal_mode=OFF")
                holder.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                refuse("database-in-use", name=str(path))
        yield


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def revision(path: Path) -> str | None:
    """The revision of the file's schema, or None if it has no tables yet. The file is only read."""
    with explained("database-unusable", path):
        if not path.exists():
            return None
        with _reading(path) as db:
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if not tables:
                return None
            ours = {"alembic_version", "meta", "duels"} <= tables
            row = db.execute("SELECT version_num FROM alembic_version").fetchone() if ours else None
    return str(row[0]) if row else refuse("database-foreign", name=str(path))


@contextmanager
def drafted(source: Path, target: Path) -> Iterator[Path]:
    """A checked copy of a database, even a live one, which takes the target's name when the block ends."""
    draft = target.with_name(f".{target.name}.{token_hex(4)}.partial")
    try:
        with explained("backup-failed", target):
            create(draft)
            with _reading(source) as original, closing(sqlite3.connect(draft)) as copied:
                # In a single step, so that it is one moment's data however much is written meanwhile.
                original.backup(copied)
                _finish(copied, source)
            yield draft
            for suffix in SIDECARS:
                # SQLite would play an older file's log into the new one.
                target.with_name(target.name + suffix).unlink(missing_ok=True)
            draft.replace(target)
        _sync(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def copy(source: Path, target: Path) -> None:
    with drafted(source, target):
        pass


def _finish(copied: sqlite3.Connection, source: Path) -> None:
    """Checks the copy, makes it a single file, and marks it. A copy of a copy keeps the first one's time."""
    _must_be_sound(copied, source)
    copied.execute("PRAGMA journal_mode=DELETE")
    with copied:
        copied.execute("INSERT OR IGNORE INTO meta (key, value) VALUES (?, ?)", (COPIED_AT, str(now())))


def check(path: Path) -> None:
    """Refuses a database that is damaged. The file is only read."""
    with explained("database-unusable", path), _reading(path) as db:
        _must_be_sound(db, path)


def _must_be_sound(db: sqlite3.Connection, name: Path) -> None:
    try:
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        refuse("database-damaged", name=str(name), text=" ".join(verdict.split()))


def _sync(folder: Path) -> None:
    """Makes a renaming outlast a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
