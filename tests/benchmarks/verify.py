"""Times the verifier on a log of 2,000 entries in each rule set, and prints the table of docs/journal-format.md.

python -m tests.benchmarks.verify
"""

import asyncio
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.audit import archive, checking
from bot.audit.verifier import verify
from rules import registry
from rules.core import house, rulings
from rules.core.referee import Referee
from tests.bot.audit.scribe import Scribe
from tests.rules.helpers import any_answer

ENTRIES, RUNS = 2000, 3
PROSE = ("She gives half a step, her eyes fixed on his wrist, and *lunges*. " * 15)[:950]


class Endless(Scribe):
    """Random moves with prose between two default presets, and a Fato who heals whoever is hurt."""

    def _entrant(self, number):
        return rulings.Entrant(f"f{number}", f"s{number}", self.referee.preset(), npc=True, own_health=999)

    def _options(self):
        return {}

    def _anything(self):
        for each in self.state.fighters.values():
            if each.damage:
                return rulings.Damage(each.id, -each.damage)
        while self.state.strike is None:
            if (answer := any_answer(self.referee, self.state, self.random)).move != "flee":
                return answer
        return rulings.Publish()

    def _draft(self, kind, **fields):
        record = super()._draft(kind, **fields)
        if kind == "answer":
            record.enclose("prose", PROSE, "personal", "p1")
        return record


def long_log(key, entries=ENTRIES):
    ruleset = registry.get(key)
    referee = Referee(ruleset, house.changed_values(ruleset, {"quiet_rounds": 200}))
    fights = (Endless(referee, seed, most=entries + 2, fighters=2) for seed in range(20))
    return archive.write(next(each for each in fights if len(each.records) >= entries).archive)


def seconds(work):
    def once():
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return median(once() for _ in range(RUNS))


async def longest_stall(data):
    """The longest that the loop goes without a turn, while the bot's own check of an attachment runs."""
    work = asyncio.ensure_future(asyncio.to_thread(checking.attached, "en", data, None, strict=True))
    longest = 0
    while not work.done():
        started = time.perf_counter()
        await asyncio.sleep(0)
        longest = max(longest, time.perf_counter() - started)
    return longest


def measure(key, file):
    file.write_bytes(data := long_log(key))
    report = verify(archive.read(data), strict=True)
    assert (report.fault, report.replayed) == (None, report.entries - 1)
    inside = seconds(lambda: checking.attached("en", data, None, strict=True))
    command = [sys.executable, "-m", "bot", "verify", "--strict", str(file)]
    whole = seconds(lambda: subprocess.run(command, check=True, capture_output=True))
    stall = asyncio.run(longest_stall(data))
    print(
        f"| `{key}` | {len(data) / 1e6:.1f} MB | {inside:.2f} s | {whole:.2f} s | {1000 * stall:.0f} ms |", flush=True
    )


if __name__ == "__main__":
    print("| Rule set | File | Verifying | The whole command | The event loop's longest wait |\n|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for each in sys.argv[1:] or registry.available():
            measure(each, Path(folder, "duel.json"))
