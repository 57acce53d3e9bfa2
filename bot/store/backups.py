"""Making a backup, and putting one back."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.errors import refuse
from bot.now import now
from bot.store import files, migrate


def _must_be_apart(database: Path, file: Path) -> None:
    own = [files.beside(database, suffix) for suffix in ("", files.LOCK, *files.SIDECARS)]
    if file.resolve() in own or (file.exists() and database.exists() and file.samefile(database)):
        refuse("backup-is-the-database", name=str(file))


def back_up(database: Path, target: Path, *, replace: bool = False) -> None:
    if files.revision(database) is None:
        refuse("database-missing", name=str(database))
    with files.explained("backup-failed", target):
        _must_be_apart(database, target)
        if target.is_dir():
            raise IsADirectoryError("it is a folder")
        if target.exists() and not target.is_file():
            raise OSError("it is not a regular file")
        if target.exists() and target.stat().st_size and not replace:
            refuse("backup-exists", name=str(target))
    files.copy(database, target.resolve())


def restore(database: Path, backup: Path) -> Path | None:
    """Puts the backup in the database's place, and returns where the one that was there is kept."""
    if migrate.known_revision(backup) is None:
        refuse("database-missing", name=str(backup))
    _must_be_apart(database, backup)
    with files.locked(database), files.drafted(backup, database.resolve()):
        return _set_aside(database) if database.exists() else None


def _set_aside(database: Path) -> Path:
    """Renames rather than copies, since it may be too damaged to read."""
    stamp = f".replaced-{datetime.fromtimestamp(now(), UTC):%Y%m%d-%H%M%S}"
    names = (files.beside(database, stamp + (f"-{each}" if each else "")) for each in count())
    kept = next(each for each in names if not each.exists())
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in ("", *files.SIDECARS):
        if (part := files.beside(database, suffix)).exists():
            part.rename(files.beside(kept, suffix))
    return kept
