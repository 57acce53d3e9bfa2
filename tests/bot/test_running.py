"""`fato run` as a real process, against the stand-in."""

import asyncio
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.standin.crashes import crash
from tests.standin.people import Arena, Player, is_refusal, shown
from tests.standin.process import Forked, Process, caught_up, running, sql
from tests.standin.server import APPLICATION, HANG_UP, HOST, TOKEN, StandIn, failure, too_many

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these tests use Linux's signals and limits")


async def duel_on(stand_in, channel=1):
    arena = Arena(stand_in, channel)
    await arena.make_characters()
    await arena.start()
    return arena


async def refusal(process):
    """The one message of a process that gave up."""
    assert await process.exit_code() == 2, process.output
    assert "Traceback" not in process.output
    (message,) = [line for line in process.output.splitlines() if line.startswith("fato: ")]
    return message


async def test_it_logs_in_answers_and_syncs_its_commands_only_when_they_changed(stand_in, tmp_path):
    async with running(stand_in, tmp_path) as process:
        assert "I referee" in shown(await Player(stand_in, 1, 1).do("help"))
        assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions=" in process.output
        assert await process.stop() == 0
    assert "declare" in {each["name"] for each in stand_in.commands}
    assert (tmp_path / "fato.db").stat().st_mode & 0o077 == 0
    async with running(stand_in, tmp_path, Forked):
        assert stand_in.seen.count("sync") == 1
        assert is_refusal(await Player(stand_in, 1, 1).slash("from-another-release"))
    sql(tmp_path, "UPDATE meta SET value = 'an older release' WHERE key = 'commands'")

    async def fail_to_sync(kind):
        return failure(503) if kind == "sync" else None

    stand_in.before = fail_to_sync
    async with running(stand_in, tmp_path) as process:
        assert "Could not sync" in process.output
    stand_in.before = None
    async with running(stand_in, tmp_path, Forked):
        assert stand_in.seen.count("sync") == 3


async def test_a_bad_token_is_explained_and_not_shown(stand_in, tmp_path):
    process = Process(tmp_path, stand_in.port, "run", DISCORD_TOKEN="not-the-token")
    assert "Reset Token" in await refusal(process)
    assert "not-the-token" not in process.output


@pytest.mark.parametrize(("token", "said"), [(" ", "is not set"), ("two\nlines", "no token has")])
async def test_what_cannot_be_a_token_is_never_sent(stand_in, tmp_path, token, said):
    assert said in await refusal(Process(tmp_path, stand_in.port, "run", DISCORD_TOKEN=token))
    assert not stand_in.seen


async def test_a_token_that_is_reset_while_it_runs_is_explained(stand_in, tmp_path):
    async with running(stand_in, tmp_path, DISCORD_TOKEN=f'"Bot {TOKEN}"\n') as process:
        await stand_in.revoke_token()
        assert "Reset Token" in await refusal(process)


async def test_an_unreachable_discord_is_explained(tmp_path):
    with socket.socket() as deaf:
        deaf.bind((HOST, 0))
        assert "Cannot reach Discord" in await refusal(Process(tmp_path, deaf.getsockname()[1], "run"))


async def test_a_tests_process_can_reach_its_own_stand_in_and_not_even_another(stand_in, tmp_path):
    async with StandIn() as other:
        script = tmp_path / "stray.py"
        script.write_text(f"import socket\nsocket.create_connection(({HOST!r}, {other.port}))")
        process = Process(tmp_path, stand_in.port, STANDIN_SCRIPT=str(script))
        assert await process.exit_code() == 1
    assert "its stand-in alone" in process.output


async def test_a_second_process_and_a_restore_are_refused_while_it_runs_but_a_backup_is_not(stand_in, tmp_path):
    async with running(stand_in, tmp_path, Forked):
        arena = await duel_on(stand_in)
        assert "Another Fato is using" in await refusal(Process(tmp_path, stand_in.port, "run"))
        assert stand_in.seen.count("login") == 1
        backup = Process(tmp_path, stand_in.port, "backup", "copy/fato.db")
        for _ in range(1000):
            if not backup.alive:
                break
            await arena.players[0].do("duel write", text="Meanwhile.")
        assert await backup.exit_code() == 0, backup.output
        assert "Another Fato is using" in await refusal(Process(tmp_path, stand_in.port, "restore", "copy/fato.db"))
        await arena.players[1].do("duel write", text="Still here.")
    head = "SELECT json_extract(CAST(data AS TEXT), '$.head') FROM duels"
    last = sql(tmp_path / "copy", "SELECT hash, number FROM entries ORDER BY number DESC LIMIT 1")[0]
    assert sql(tmp_path / "copy", head) == [last[:1]]
    assert last[1] > 1


async def test_sigterm_lets_the_move_in_hand_finish_and_the_log_holds_no_token_or_prose(stand_in, tmp_path):
    (tmp_path / "config.toml").write_text('[log]\nlevel = "debug"')
    async with running(stand_in, tmp_path) as process:
        arena = await duel_on(stand_in)

        async def stop_first(kind):
            if kind == "acknowledge":
                process.signal(signal.SIGTERM)
                await stand_in.until(lambda: not stand_in.shards)

        stand_in.before = stop_first
        await arena.move("A last blow.")
        assert await process.exit_code() == 0
    assert "A last blow." in shown(arena.cards[-1])
    assert process.output.endswith("Stopped.\n")
    assert not [each for each in (TOKEN, "secret-of-", "A last blow.", "ERROR", "Traceback") if each in process.output]
    assert not (tmp_path / "fato.db-wal").exists()


async def test_the_clock_stands_until_every_shard_is_back_and_gives_back_the_time(tmp_path):
    def clock_runs_since():
        return float(sql(tmp_path, "SELECT value FROM meta WHERE key = 'alive'")[0][0])

    async with StandIn(shard_count=2) as stand_in, running(stand_in, tmp_path, Forked):
        arena = await duel_on(stand_in)
        for cut in (stand_in.drop, stand_in.invalidate):
            await caught_up(stand_in, tmp_path)
            since, deadline = clock_runs_since(), sql(tmp_path, "SELECT deadline FROM duels")[0][0]
            stand_in.held[1] = asyncio.Event()
            await stand_in.drop(0)
            await stand_in.until(lambda: 0 in stand_in.shards)
            await stand_in.until(lambda before=since: clock_runs_since() > before)
            since = clock_runs_since()
            await cut(1)
            await arena.players[0].do("duel status")
            await asyncio.sleep(0.5)
            assert clock_runs_since() == since
            stand_in.held[1].set()
            await stand_in.until(lambda before=since: clock_runs_since() > before)
            assert sql(tmp_path, "SELECT deadline FROM duels")[0][0] > deadline + 0.25
            await arena.move("On we go.")
        assert (stand_in.seen.count("identify"), stand_in.seen.count("resume")) == (3, 3)

        # One shard's return does not start the clock while the other is away.
        since = clock_runs_since()
        stand_in.held = {0: asyncio.Event(), 1: asyncio.Event()}
        await stand_in.drop(0)
        await stand_in.drop(1)
        await asyncio.sleep(0.2)
        stand_in.held[0].set()
        await stand_in.until(lambda: 0 in stand_in.shards)
        await arena.players[0].do("duel write", text="Half of us are back.")
        assert clock_runs_since() == since
        stand_in.held[1].set()
        await stand_in.until(lambda: clock_runs_since() > since)


async def test_posts_outlast_real_errors_and_one_whose_answer_was_lost_is_not_repeated(stand_in, tmp_path):
    async with running(stand_in, tmp_path, Forked):
        arena = await duel_on(stand_in)
        await caught_up(stand_in, tmp_path)
        errors, lost = [too_many(0.05), too_many(0.05, everywhere=True), failure(503)], [HANG_UP]

        async def fail(kind):
            return errors.pop() if kind == "post" and errors else None

        async def lose_the_answer(kind):
            return lost.pop() if kind == "post" and lost else None

        stand_in.before, stand_in.after = fail, lose_the_answer
        for text in ("First.", "Second.", "Third."):
            await arena.players[0].do("duel write", text=text)
        await caught_up(stand_in, tmp_path)
    assert not errors
    assert not lost
    assert [shown(each).split("\n")[0] for each in arena.cards[-3:]] == ["First.", "Second.", "Third."]
    assert "".join(map(shown, arena.cards)).count("First.") == 1


async def test_a_card_whose_embeds_discord_drops_is_sent_again_as_text(stand_in, tmp_path):
    async with running(stand_in, tmp_path, Forked):
        arena = await duel_on(stand_in)
        stand_in.drops_embeds = True
        await arena.move("Plainly put.")
        await caught_up(stand_in, tmp_path)
    assert "> Plainly put." in arena.cards[-1]["content"]
    assert arena.due()


async def test_a_disk_that_fails_at_the_commit_keeps_nothing_and_returns_the_prose(stand_in, tmp_path):
    async with running(stand_in, tmp_path) as process:
        arena = await duel_on(stand_in)
        await caught_up(stand_in, tmp_path)
        before = sql(tmp_path, "SELECT hash FROM entries")
        limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, ((tmp_path / "fato.db-wal").stat().st_size, limits[1]))
        answer = await arena.players[0].answer(await arena.begin_move("Written with care."))
        assert is_refusal(answer)
        assert "nothing changed" in shown(answer)
        assert "Written with care." in shown(answer)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        assert sql(tmp_path, "SELECT hash FROM entries") == before
        await arena.move("Written again.")
    assert len(sql(tmp_path, "SELECT hash FROM entries")) == len(before) + 1


async def test_a_file_that_is_not_its_own_stops_it_before_it_logs_in(stand_in, tmp_path):
    with closing(sqlite3.connect(tmp_path / "fato.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert "not a Fato database" in await refusal(Process(tmp_path, stand_in.port, "run"))
    assert not stand_in.seen


async def test_ten_kills_during_play_lose_nothing_and_repeat_nothing(tmp_path):
    tally = await crash(tmp_path, kills=10, seed=1)
    assert tally["kills"] == 10
    assert min(tally["moves confirmed"], tally["dice"], tally["posts left queued"]) > 0
