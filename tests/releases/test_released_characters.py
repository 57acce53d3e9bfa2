"""A released database's characters come through its migrations whole, each with the record of its ended duels."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from bot.store import characters, results
from bot.store.database import Database
from tests.bot.store.test_migrations import sql
from tests.releases.people import GUILD


@pytest.mark.parametrize(
    ("winner", "reason", "sparring", "record"),
    [
        ("s1", "victory", False, (1, 0, 0, 0)),
        ("s2", "ruling", False, (0, 1, 0, 0)),
        (None, "truce", False, (0, 0, 1, 0)),
        (None, "annulled", False, (0, 0, 0, 1)),
        ("s1", "victory", True, (0, 0, 0, 0)),
    ],
)
async def test_every_character_is_whole_and_has_its_record(tmp_path, winner, reason, sparring, record):
    path = shutil.copy(Path(__file__).with_name("0.1.0.db"), tmp_path / "fato.db")
    stored = {key: json.loads(data) for key, data in sql(path, "SELECT id, data FROM characters")}
    ((duel, data),) = sql(path, "SELECT id, data FROM duels WHERE status = 'ended'")
    changed = json.loads(data) | {"ending": {"winner": winner, "reason": reason}, "sparring": sparring}
    sql(path, f"UPDATE duels SET data = X'{json.dumps(changed).encode().hex()}' WHERE id = {duel}")
    database = Database(f"sqlite:///{path}")
    await database.open()
    async with database.reading() as db:
        found = {each.id: json.loads(msgspec.json.encode(each)) for each in await characters.of_server(db, GUILD)}
        challengers = await results.record_of(db, changed["seats"]["f1"]["character"])
    await database.close()
    assert len(found) == len(stored) == 4
    assert all((data | {"id": key}).items() <= found[key].items() for key, data in stored.items())
    assert challengers == record
