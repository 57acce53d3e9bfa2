"""Runs the bot's simulations: one at a time, capped, in other processes of low priority."""

import asyncio
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import msgspec

from bot.errors import refuse
from bot.lab import pool, worker
from bot.lab.plan import Plan, add_up
from rules.lab.bouts import Tally

MOST_DUELS = 30_000
MOST_WORKERS = 4
#: About a tenth of the bot's share of a core. At the lowest priority a busy host would starve a run altogether.
NICENESS = 10
#: A run stops after this long, with what it has.
SECONDS = 90.0
#: A worker that overruns by this much is killed.
GRACE = 60.0


class Bench:
    def __init__(self) -> None:
        self._busy = False

    async def run(self, plan: Plan) -> list[Tally]:
        """Each match's tally."""
        if plan.total > MOST_DUELS:
            refuse("lab-too-many", asked=plan.total, most=MOST_DUELS, each=MOST_DUELS // len(plan.matches))
        if self._busy:
            refuse("lab-busy")
        self._busy = True
        try:
            shares = await _shares(plan)
        finally:
            self._busy = False
        tallies = [add_up(each) for each in zip(*shares, strict=True)]
        return tallies if all(each.duels for each in tallies) else refuse("lab-too-slow")


async def _shares(plan: Plan) -> list[list[Tally]]:
    """A core is left to the bot, if there is more than one. No worker outlives the call."""
    workers = max(1, min(MOST_WORKERS, pool.cores() - 1))
    with ExitStack() as stack:
        processes = [_spawn() for _ in range(workers)]
        for process in processes:
            stack.callback(process.kill)
        shares = (worker.Share(plan, place, workers, SECONDS, NICENESS) for place in range(workers))
        return await asyncio.gather(
            *(asyncio.to_thread(_collect, *each) for each in zip(processes, shares, strict=True))
        )


def _spawn() -> subprocess.Popen[bytes]:
    """A fresh interpreter: a fork would inherit the bot's threads, and `multiprocessing` its main script."""
    pipe, home = subprocess.PIPE, Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-m", worker.__name__], stdin=pipe, stdout=pipe, stderr=pipe, cwd=home)


def _collect(process: subprocess.Popen[bytes], share: worker.Share) -> list[Tally]:
    output, errors = process.communicate(msgspec.json.encode(share), share.seconds + GRACE)
    if process.returncode:
        raise RuntimeError(f"a simulation worker exited with {process.returncode}: {errors.decode(errors='replace')}")
    return msgspec.json.decode(output, type=list[Tally])
