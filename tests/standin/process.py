"""`fato` as a real process, which can reach a stand-in and nothing else."""

import asyncio
import multiprocessing
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import mkstemp

from tests.ids import SKIP_IDS
from tests.standin.server import PATIENCE, TOKEN

LAUNCHER = Path(__file__).with_name("launch.py")
ROOT = Path(__file__).parents[2]
#: Where bytecode is turned off, each start would spend three seconds compiling the same libraries.
_OWN_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(ROOT / ".pytest_cache" / "bytecode")}
BYTECODE = _OWN_BYTECODE if sys.dont_write_bytecode else {}


class Process:
    """Runs in `folder`, where it finds `config.toml` if there is one, and keeps `fato.db`."""

    def __init__(self, folder, port, *arguments, python=None, **variables):
        given = {"DISCORD_TOKEN": TOKEN, "STANDIN_PORT": str(port), "PYTHONPATH": "" if python else str(ROOT)}
        descriptor, self._log = mkstemp(".log", dir=folder)
        self._child = subprocess.Popen(
            [python or sys.executable, LAUNCHER, *map(str, arguments)],
            cwd=folder,
            env=os.environ | BYTECODE | given | variables,
            stdout=descriptor,
            stderr=descriptor,
        )
        os.close(descriptor)
        self.pid = self._child.pid

    @property
    def output(self):
        return Path(self._log).read_text(encoding="utf-8")

    @property
    def alive(self):
        return self._child.poll() is None

    def signal(self, number):
        self._child.send_signal(number)

    def kill(self):
        self._child.kill()
        self._child.wait()

    async def exit_code(self):
        try:
            return await asyncio.to_thread(self._child.wait, PATIENCE)
        finally:
            self.kill()

    async def stop(self):
        self.signal(signal.SIGTERM)
        return await self.exit_code()


class Forked(Process):
    """`fato run`, forked from a process that has only imported it. It can only be killed."""

    def __init__(self, folder, port, _command, **variables):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.standin.preloaded"])
        descriptor, self._log = mkstemp(".log", dir=folder)
        os.close(descriptor)
        given = {"DISCORD_TOKEN": TOKEN, "STANDIN_PORT": str(port)} | variables
        self._child = context.Process(target=_run_forked, args=(folder, self._log, given))
        self._child.start()
        self.pid = self._child.pid

    @property
    def alive(self):
        return self._child.is_alive()

    def kill(self):
        self._child.kill()
        self._child.join()


def _run_forked(*arguments):
    from tests.standin import preloaded

    preloaded.run(*arguments)


@asynccontextmanager
async def running(stand_in, folder, kind=Process, **options):
    """`fato run`, once all its shards are connected. If it is still running at the end, it is killed."""
    process = kind(folder, stand_in.port, "run", **options)
    try:
        await stand_in.until(lambda: len(stand_in.shards) == stand_in.shard_count or not process.alive)
        assert process.alive, process.output
        sql(folder, SKIP_IDS)
        yield process
    except BaseException as error:
        error.add_note(f"The bot's output:\n{process.output[-4000:]}")
        raise
    finally:
        process.kill()
        await stand_in.until(lambda: not stand_in.shards)


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / "fato.db", timeout=PATIENCE)) as db, db:
        return db.execute(query, values).fetchall()


async def caught_up(stand_in, folder, patience=PATIENCE):
    await stand_in.until(lambda: not sql(folder, "SELECT 1 FROM posts WHERE queue > 0 LIMIT 1"), patience)
