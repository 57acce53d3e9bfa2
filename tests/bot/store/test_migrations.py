import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from bot.store import migrate
from bot.store.database import Database
from bot.store.tables import metadata
from rules.core.errors import Refusal


async def open_and_close(path):
    database = Database(f"sqlite:///{path}")
    try:
        await database.open()
    finally:
        await database.close()


def sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def schema(path):
    """Each table's and index's definition, as a set of lines, since a later column is added at the end."""
    rows = sql(path, "SELECT name, sql FROM sqlite_master WHERE tbl_name != 'alembic_version' AND sql IS NOT NULL")
    return {name: {line.strip(" \t,") for line in text.splitlines()} for name, text in rows}


@pytest.fixture
async def path(tmp_path):
    await open_and_close(tmp_path / "fato.db")
    sql(tmp_path / "fato.db", "INSERT INTO meta VALUES ('kept', 'yes')")
    return tmp_path / "fato.db"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes this a later release, with one more migration that runs these statements."""

    def add(*statements):
        config, folder = migrate.alembic_config(), tmp_path / "migrations"
        shutil.copytree(Path(config.get_main_option("script_location")), folder)
        body = "".join(f"    op.execute({each!r})\n" for each in statements)
        heading = f"from alembic import op\nrevision = 'next'\ndown_revision = {migrate.revisions()[0]!r}\n"
        (folder / "versions" / "next.py").write_text(f"{heading}def upgrade():\n{body}")
        config.set_main_option("script_location", str(folder))
        monkeypatch.setattr(migrate, "alembic_config", lambda: config)

    return add


def test_the_migrations_build_exactly_the_tables_that_the_code_uses(path, tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'declared.db'}")
    metadata.create_all(engine)
    engine.dispose()
    assert set(metadata.tables) <= set(schema(path))
    assert schema(path) == schema(tmp_path / "declared.db")


async def test_a_migration_backs_up_first_and_only_when_there_is_one(path, release):
    await open_and_close(path)
    assert not list(path.parent.glob("*.before-*"))
    before = schema(path)
    release("CREATE TABLE later (id INTEGER)", "DELETE FROM meta")
    await open_and_close(path)
    backup = path.with_name("fato.db.before-next")
    assert "later" in schema(path)
    assert schema(backup) == before
    assert sql(backup, "SELECT value FROM meta WHERE key = 'kept'") == [("yes",)]


async def test_a_migration_that_fails_midway_changes_nothing(path, release):
    before = schema(path)
    release("CREATE TABLE later (id INTEGER)", "DELETE FROM meta", "DROP TABLE nothing_of_the_kind")
    with pytest.raises(Exception, match="nothing_of_the_kind"):
        await open_and_close(path)
    assert schema(path) == before
    assert sql(path, "SELECT value FROM meta") == [("yes",)]


async def test_no_migration_runs_if_its_backup_cannot_be_made(path, release):
    path.with_name("fato.db.before-next").mkdir()
    release("CREATE TABLE later (id INTEGER)")
    with pytest.raises(Refusal, match="backup-failed"):
        await open_and_close(path)
    assert "later" not in schema(path)


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize(
    ("change", "cause"),
    [("UPDATE alembic_version SET version_num = '9999'", "too-new"), ("DROP TABLE alembic_version", "foreign")],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, journal, change, cause):
    sql(path, change)
    sql(path, f"PRAGMA journal_mode={journal}")
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        await open_and_close(path)
    assert path.read_bytes() == before


async def test_a_hosts_own_migrations_folder_is_left_alone(tmp_path, monkeypatch):
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "migrations", raising=False)
    await open_and_close(tmp_path / "fato.db")
    assert sql(tmp_path / "fato.db", "SELECT count(*) FROM duels") == [(0,)]
