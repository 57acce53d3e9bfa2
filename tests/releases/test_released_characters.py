"""A released database's characters come through its migrations whole, each with the record of its ended duels."""

import json
import shutil
from pathlib import Path

import msgspec

from bot.store import characters, results
from bot.store.database import Database
from tests.bot.store.test_migrations import sql
from tests.releases.people import GUILD

ENDINGS = [("s1", "victory"), ("s2", "ruling"), (None, "truce"), (None, "annulled")]


async def test_every_character_is_whole_and_has_its_record(tmp_path):
    path = shutil.copy(Path(__file__).with_name("0.1.0.db"), tmp_path / "fato.db")
    stored = {key: json.loads(data) for key, data in sql(path, "SELECT id, data FROM characters")}
    sql(path, "UPDATE duels SET status = 'cancelled' WHERE status = 'ended'")
    duels = sql(path, "SELECT id, data FROM duels WHERE status = 'running'")
    duels = [each for each in duels if "character" in json.loads(each[1])["seats"]["f1"]][:5]
    challengers = [json.loads(data)["seats"]["f1"]["character"] for _, data in duels]
    for at, ((duel, _), (winner, reason)) in enumerate(zip(duels, [*ENDINGS, ENDINGS[0]], strict=True)):
        ending = json.dumps({"ending": {"winner": winner, "reason": reason}, "sparring": at == len(ENDINGS)})
        data = f"CAST(json_patch(CAST(data AS TEXT), '{ending}') AS BLOB)"
        sql(path, f"UPDATE duels SET status = 'ended', ended_at = 1, data = {data} WHERE id = {duel}")
    database = Database(f"sqlite:///{path}")
    await database.open()
    async with database.reading() as db:
        found = {each.id: json.loads(msgspec.json.encode(each)) for each in await characters.of_server(db, GUILD)}
        records = [tuple(await results.record_of(db, each)) for each in challengers]
    await database.close()
    assert len(found) == len(stored) > 10
    assert all((data | {"id": key}).items() <= found[key].items() for key, data in stored.items())
    assert records == [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (0, 0, 0, 0)]
