"""Plays a plan on every core, for the command line."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool

from bot.lab.plan import Plan
from rules.lab.bouts import Tally

#: Duels handed to a worker at a time, by the slower side's level: a fraction of a second's work.
BATCH = {"random": 100, "easy": 50, "hard": 4}

#: A match's place in the plan, and which of its duels to play.
Batch = tuple[int, range]


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(plan: Plan) -> Iterator[Batch]:
    for place, match in enumerate(plan.matches):
        size = min(BATCH[match.a.level], BATCH[match.b.level])
        yield from ((place, range(start, min(start + size, plan.duels))) for start in range(0, plan.duels, size))


def _play(plan: Plan, batch: Batch) -> tuple[int, Tally]:
    place, numbers = batch
    return place, plan.play(plan.matches[place], numbers)


@contextmanager
def playing(plan: Plan, workers: int) -> Iterator[Iterator[tuple[int, Tally]]]:
    """Each batch's match and tally as it is done. The workers start on entry, and leave Ctrl-C to their parent."""
    batches = list(_batches(plan))
    if (workers := min(workers, len(batches))) == 1:
        yield map(partial(_play, plan), batches)
        return
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap_unordered(partial(_play, plan), batches)
