import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.journal.dice import commitment
from bot.workers import restoring
from tests.bot.table import accepted, buttons, tap, text_of
from tests.standin.crashes import check_chain
from tests.standin.people import Arena, shown
from tests.standin.process import Forked, Process, caught_up, running

pytestmark = pytest.mark.usefixtures("no_quick_retries")


def kinds(records):
    return [each.entry.kind for each in records]


async def test_a_restore_is_announced_once_and_changes_the_secret(table, fato, tmp_path, ruleset):
    await table.duel(ruleset)
    saved = await table.play_until(lambda seen: seen.duel.entries >= 2)
    assert fato("backup", tmp_path / "night.db")[0] == 0
    await table.do(table.ada, "duel surrender")
    assert saved.duel.secrets[0] in table.story

    said = []
    await table.restart(meanwhile=lambda: said.extend(fato("restore", tmp_path / "night.db")))
    restored = await table.look()
    assert (said[0], restored.duel.status, restored.state) == (0, "running", saved.state)
    assert f"after #{saved.duel.entries} no longer counts" in text_of(table.card)
    assert commitment(restored.duel.secrets[1]) in text_of(table.card)
    assert restored.duel.secrets[1] not in table.story
    assert buttons(table.card)
    assert table.pings() == {restored.duel.player_of(each.fighter) for each in restored.pending}
    with closing(sqlite3.connect(said[1].split("kept as ")[1].strip().removesuffix("."))) as replaced:
        assert replaced.execute("SELECT status FROM duels").fetchall() == [("ended",)]

    await table.restart()
    ended, records = await table.finish(), await table.journal()
    assert kinds(records).count("restored") == 1
    assert {each.entry.secret for each in records[saved.duel.entries :] if each.entry.nonce} == {1}
    assert records[-1].entry.reveals == ended.duel.secrets
    check_chain(ended.duel, records)


async def test_a_challenge_that_was_answered_after_the_backup_can_be_answered_again(table, fato, tmp_path):
    await table.character(table.ada)
    await table.character(table.bruno)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    fato("backup", tmp_path / "night.db")
    await table.do(table.bruno, "duel accept")
    await table.restart(meanwhile=lambda: fato("restore", tmp_path / "night.db"))
    assert "restored from a backup" in text_of(table.card)
    assert table.pings() == {table.bruno.id}
    accepted(await tap(table.bruno, table.card, "Accept"))
    assert (await table.look()).duel.status == "running"


async def test_a_staged_fight_that_began_after_the_backup_gets_its_card_back(table, fato, tmp_path):
    await table.roles()
    for _ in range(2):
        await table.do(table.fato, "fato npc", side="alone", reason="r")
    fato("backup", tmp_path / "night.db")
    await table.do(table.fato, "fato resume")
    await table.restart(meanwhile=lambda: fato("restore", tmp_path / "night.db"))
    assert "restored from a backup" in text_of(table.card)
    assert "Join" in buttons(table.card)


async def test_a_backup_copied_into_place_by_hand_is_announced_too_but_not_in_ended_duels(table, fato, tmp_path):
    await table.duel()
    await table.do(table.ada, "duel surrender")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.do(table.ada, "duel freeze", reason="A doubt.")
    fato("backup", tmp_path / "night.db")
    await table.restart()
    assert "restored" not in kinds(await table.journal(2))
    await table.restart(meanwhile=lambda: shutil.copy(tmp_path / "night.db", table.path))
    assert (kinds(await table.journal(1))[-1], kinds(await table.journal(2))[-1]) == ("closed", "restored")
    assert (await table.look(2)).duel.status == "frozen"


async def test_a_duel_that_could_not_be_told_is_told_at_the_next_start(table, fato, tmp_path, logged_errors):
    await table.duel()
    fato("backup", tmp_path / "night.db")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(restoring, "new_secret", lambda: 1 / 0)
        await table.restart(meanwhile=lambda: fato("restore", tmp_path / "night.db"))
    assert len(logged_errors.take()) == 1
    await table.restart()
    assert kinds(await table.journal()) == ["opened", "restored"]


async def test_discord_does_not_take_the_announcement_for_a_repeat_of_a_lost_post(stand_in, tmp_path):
    arena = Arena(stand_in, 1)
    async with running(stand_in, tmp_path, Forked):
        await arena.make_characters()
        await arena.start()
        await caught_up(stand_in, tmp_path)
        assert await Process(tmp_path, stand_in.port, "backup", "night.db").exit_code() == 0
        await arena.move("Lost.")
    assert await Process(tmp_path, stand_in.port, "restore", "night.db").exit_code() == 0
    async with running(stand_in, tmp_path, Forked):
        await caught_up(stand_in, tmp_path)
        assert "restored from a backup" in shown(arena.cards[-1])
        assert "attack" in arena.due()[1]


async def test_a_backup_is_one_private_file_and_replaces_nothing_unasked(table, fato, tmp_path):
    target = tmp_path / "new folder" / "a?b#c.db"
    assert fato("backup", target)[0] == 0
    assert list(target.parent.iterdir()) == [target]
    assert target.stat().st_mode & 0o077 == 0
    first = target.read_bytes()
    await table.duel()
    code, said = fato("backup", target)
    assert (code, "--force" in said, target.read_bytes()) == (2, True, first)
    assert fato("backup", target, "--force")[0] == 0
    assert target.read_bytes() != first


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("fato.db", "live database"),
        ("fato.db-wal", "live database"),
        ("link", "live database"),
        (".", "a folder"),
        ("config.toml/copy.db", "Cannot write"),
    ],
)
async def test_a_backup_to_the_wrong_place_is_refused(table, fato, tmp_path, name, cause):
    (tmp_path / "link").symlink_to(table.path)
    code, said = fato("backup", tmp_path / name, "--force")
    assert code == 2
    assert cause in said
    await table.duel()


def test_a_backup_of_nothing_creates_nothing(fato, tmp_path):
    code, said = fato("backup", tmp_path / "copy.db")
    assert code == 2
    assert "no database" in said
    assert [each.name for each in tmp_path.iterdir()] == ["config.toml"]


def from_the_future(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")


def with_a_ruined_page(file):
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no database"),
        (lambda file: file.write_bytes(b""), "no database"),
        (lambda file: file.write_text(json.dumps(["not", "SQLite"] * 50)), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:20000]), "malformed"),
        (with_a_ruined_page, "damaged"),
        (from_the_future, "newer release"),
    ],
)
async def test_a_bad_backup_is_refused_and_the_database_stays(table, fato, tmp_path, spoil, cause):
    backup = tmp_path / "night.db"
    await table.character(table.ada)
    fato("backup", backup)
    spoil(backup)
    before = table.stored()
    code, said = fato("restore", backup)
    assert code == 2
    assert cause in said
    assert table.stored() == before
    assert not [*tmp_path.glob("*replaced*"), *tmp_path.glob("*partial*")]


async def test_a_ruined_database_can_be_restored_over(table, fato, tmp_path):
    await table.duel()
    fato("backup", tmp_path / "night.db")

    def ruin_and_restore():
        table.path.write_bytes(b"ruined" * 1000)
        assert fato("restore", tmp_path / "night.db")[0] == 0

    await table.restart(meanwhile=ruin_and_restore)
    await table.move(table.ada, "attack")
    assert [each.read_bytes()[:6] for each in tmp_path.glob("fato.db.replaced-*")] == [b"ruined"]
