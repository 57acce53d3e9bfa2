"""Brings a database up to this release's schema."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import refuse
from bot.store import files

log = logging.getLogger(__name__)

#: Beside the `bot` package. Looked up by name, it could be a folder of the program that hosts the bot.
MIGRATIONS = Path(__file__).parents[2] / "migrations"


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Every schema that this release knows, its own first."""
    return [each.revision for each in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def known_revision(path: Path) -> str | None:
    """The file's revision, or None if it is new. One from a later release is refused."""
    found = files.revision(path)
    if found is not None and found not in revisions():
        refuse("database-too-new", name=str(path), text=found)
    return found


def prepare(path: Path) -> bool:
    """Whether the file needs migrating. If it does and holds anything, it has been backed up."""
    found, wanted = known_revision(path), revisions()[0]
    if found is None:
        with files.explained("database-unusable", path):
            files.create(path)
    elif found != wanted:
        backup = files.beside(path, f".before-{wanted}")
        files.copy(path, backup)
        log.info("Migrating the database from schema %s to %s. The old one is kept as %s.", found, wanted, backup)
    return found != wanted


def migrate(connection: Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
