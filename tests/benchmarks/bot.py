"""Measures the real process against the loopback stand-in, and prints the tables of docs/performance.md.

    python -m tests.benchmarks.bot [move] [rulebook] [burst] [stored] [long] [memory] [balance]

Each ratio compares two things that are measured in turn, so that whatever else the machine does falls on both.
It reads /proc, so it needs Linux, and about 2 GB of temporary files.
"""

import argparse
import asyncio
import copy
import json
import os
import platform
import re
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from bot import rulebook_files
from tests.benchmarks import crowd
from tests.standin.people import Arena, Player, is_refusal, shown
from tests.standin.process import caught_up, running, sql
from tests.standin.server import StandIn

PROSE = ("She gives half a step, her eyes fixed on his wrist, and *lunges*. " * 15)[:950]
WARM_UP, SAMPLES = 30, 300
#: Long enough for a bot to finish what follows a post, so that one sample does not run into the next.
REST = 0.012
BURST = 500
COUNTED = ("post", "edit", "delete")


class Bench:
    """One bot, its stand-in and its folder."""

    def __init__(self, stand_in, folder, process):
        self.discord, self.folder, self.process = stand_in, folder, process
        self._channels, self._arena, self.ruleset = count(1), None, "bannoch"

    async def arena(self):
        """One where a move is due."""
        if not (self._arena and self._arena.due()):
            self._arena = await self.new_arena(next(self._channels))
        return self._arena

    async def new_arena(self, channel):
        arena = Arena(self.discord, channel)
        await arena.make_characters(self.ruleset)
        await arena.start()
        await asyncio.sleep(5 * REST)
        return arena

    async def move(self, arena=None):
        arena = arena or await self.arena()
        exchange = await arena.move(PROSE)
        return self.discord.posted_at[arena.channel] - exchange.sent_at

    async def empty(self):
        exchange = await Player(self.discord, 1, 1).begin("empty", text=PROSE)
        await self.discord.until(lambda: self.discord.posted_at.get(1, 0) > exchange.sent_at)
        return self.discord.posted_at[1] - exchange.sent_at

    async def autocomplete(self, arena=None):
        player, _ = (arena or await self.arena()).due()
        exchange = await player.begin("declare", focused="action", action="")
        assert (await player.answer(exchange))["choices"]
        return exchange.answered_at - exchange.sent_at

    async def search(self, **filters):
        staff = Player(self.discord, 1, 1)
        exchange = await staff.begin("audit search", **filters)
        answer = await staff.answer(exchange)
        assert "Hero" in shown(answer), shown(answer)
        return exchange.answered_at - exchange.sent_at

    async def requests(self, arena):
        """How many there have been, once the queue is empty and the old prompts have lost their buttons."""
        await caught_up(self.discord, self.folder)
        await self.discord.until(lambda: not any(each["components"] for each in arena.cards[:-1]))
        return sum(each in COUNTED for each in self.discord.seen)

    def megabytes(self):
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Run(AsyncExitStack):
    """One part of the benchmark. Its bots and files go when it ends."""

    def __init__(self):
        super().__init__()
        self.root = self.enter_context(TemporaryDirectory())

    def folder(self):
        return Path(mkdtemp(dir=self.root))

    async def bench(self, folder=None, *, limited=False, channels=(), **options):
        folder = folder or self.folder()
        stand_in = await self.enter_async_context(StandIn(guilds={1: list(channels)}))
        stand_in.limited = limited
        started = running(stand_in, folder, STANDIN_UNLIMITED="" if limited else "1", **options)
        return Bench(stand_in, folder, await self.enter_async_context(started))

    async def crowds(self, *sizes, ended):
        """For each size a folder with that many duels, and the cards of the one that they copy."""
        bench = await self.bench()
        arena = await bench.new_arena(crowd.CHANNEL)
        for _ in range(2 if ended else 1):
            await arena.move(PROSE[:300])
        if ended:
            await arena.players[0].do("duel surrender")
        await caught_up(bench.discord, bench.folder)
        assert await bench.process.stop() == 0
        folders = [self.folder() for _ in sizes]
        for folder, size in zip(folders, sizes, strict=True):
            shutil.copy(bench.folder / "fato.db", folder)
            crowd.multiply(folder, size, ended=ended)
        os.sync()
        return folders, arena.cards


def seated(bench, cards, copies):
    """The arenas of some copied duels, each showing the original's prompt."""
    arenas = [crowd.arena_of(bench.discord, each) for each in copies]
    for arena in arenas:
        arena.cards.append(copy.deepcopy(cards[-1]))
        arena.cards[-1]["content"] = cards[-1]["content"].replace(str(crowd.CHANNEL), str(arena.channel))
    return arenas


async def in_turn(first, second, samples=SAMPLES):
    """The median of each, in milliseconds."""
    taken = ([], [])
    for sample in range(WARM_UP + samples):
        for side in (0, 1) if sample % 2 else (1, 0):
            taken[side].append(await (first, second)[side]())
            await asyncio.sleep(REST)
    return [1000 * median(each[WARM_UP:]) for each in taken]


def row(measure, target, figure, met):
    print(f"| {measure} | {target} | {figure} | {'yes' if met else '**no**'} |", flush=True)


def ratio(measure, most, subject, reference, unit="ms"):
    figure = f"{subject / reference:.2f} × ({subject:.1f} against {reference:.1f} {unit})"
    row(measure, f"at most {most} ×", figure, subject <= most * reference)


async def move(run):
    fato, baseline = await run.bench(), await run.bench(STANDIN_SCRIPT=str(Path(__file__).with_name("empty_bot.py")))
    requests = []

    async def counted():
        arena = await fato.arena()
        before = await fato.requests(arena)
        seconds = await fato.move(arena)
        await asyncio.sleep(REST)
        requests.append(await fato.requests(arena) - before)
        return seconds

    ratio("One move, against the baseline", 3, *await in_turn(counted, baseline.empty))
    most = max(requests)
    row(
        "Rate-limited requests for a move with 950 characters of prose",
        "at most 2",
        f"{most} at most, {sum(requests) / len(requests):.2f} on average",
        most <= 2,
    )


async def rulebook(run):
    own, bannoch = await run.bench(), await run.bench()
    text, own.ruleset = rulebook_files.example("fantasy"), "embers"
    saved = own.ruleset, rulebook_files.digest(text), text
    with closing(sqlite3.connect(own.folder / "fato.db")) as db, db:
        db.execute("INSERT INTO rulebook_files VALUES (1, ?, 1, 0, 0, ?, ?)", saved)
    ratio("A move under the fantasy rulebook file, against `bannoch`", 1.3, *await in_turn(own.move, bannoch.move))


async def burst(run):
    for limited in (True, False):
        (folder,), cards = await run.crowds(BURST + 2, ended=False)
        bench = await run.bench(folder, limited=limited)
        onlooker, *arenas = seated(bench, cards, range(2, BURST + 3))
        await bench.autocomplete(onlooker)
        began, spent = time.perf_counter(), bench.processor_seconds()
        exchanges = [await each.begin_move(f"Burst {each.channel}. {PROSE}") for each in arenas]
        waits = []
        async with asyncio.timeout(90):
            while limited and not all(each.answer for each in exchanges):
                waits.append(await bench.autocomplete(onlooker))
                await asyncio.sleep(0.1)
            while any(len(each.cards) < 2 or each.cards[0]["components"] for each in arenas):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        seconds, spent = time.perf_counter() - began, bench.processor_seconds() - spent
        if limited:
            report_burst(bench, arenas, exchanges, began, waits)
        else:
            pace = f"{BURST / seconds:.0f} moves a second, {1000 * spent / BURST:.1f} ms of processor time each"
            print(f"| The same burst with no rate limits | | {pace} | |", flush=True)
        bench.process.kill()


def report_burst(bench, arenas, exchanges, began, waits):
    saved = sql(bench.folder, "SELECT count(DISTINCT duel) FROM entries WHERE instr(enclosed, 'Burst ')")[0][0]
    posted = sum(f"Burst {each.channel}." in shown(each.cards[-1]) for each in arenas)
    lost = BURST - min(saved, posted, sum(not is_refusal(each.answer) for each in exchanges))
    acknowledged = max(each.acknowledged_at for each in exchanges) - began
    confirmed = max(each.answered_at for each in exchanges) - began
    shown_by = max(bench.discord.posted_at.values()) - began
    row(f"{BURST} players at once: all acknowledged", "in 3 s", f"{acknowledged:.2f} s", acknowledged <= 3)
    after = f"{lost}; all confirmed in {confirmed:.1f} s, all posted in {shown_by:.1f} s"
    row("… moves lost", "none", after, not lost)
    answered = f"median {1000 * median(waits):.0f} ms, slowest {max(waits):.2f} s, of {len(waits)}"
    row("… autocomplete meanwhile", "in 3 s", answered, max(waits) <= 3)
    print(f"| … requests that broke a rate limit | | {bench.discord.over_limit} | |", flush=True)


async def stored(run):
    folders, _ = await run.crowds(100_000, 10_000, ended=True)
    many, few = [await run.bench(each) for each in folders]
    player = crowd.arena_of(None, 7).players[0]
    measures = {
        "A move with 100,000 stored duels, against 10,000": lambda bench: bench.move(),
        "… autocomplete": lambda bench: bench.autocomplete(),
        "… an audit search by player": lambda bench: bench.search(player=player),
        "… an audit search with no filter": lambda bench: bench.search(),
    }
    for name, measure in measures.items():
        ratio(name, 1.2, *await in_turn(lambda m=measure: m(many), lambda m=measure: m(few), 120))


async def long(run):
    bench = await run.bench()
    house = {"base_health": 100, "quiet_rounds": 200}
    sql(bench.folder, "INSERT INTO house_rules VALUES (1, 'bannoch', 1, ?)", json.dumps(house).encode())
    old, young = await bench.new_arena(1), await bench.new_arena(2)
    healed = "'$.state.fighters.f1.damage', 0, '$.state.fighters.f2.damage', 0"

    async def move_in(arena):
        if len(arena.cards) % 10 == 0:
            heal = f"UPDATE duels SET data = CAST(json_replace(CAST(data AS TEXT), {healed}) AS BLOB) WHERE channel = ?"
            sql(bench.folder, heal, arena.channel)
            await asyncio.sleep(REST)
        return await bench.move(arena)

    for arena, middle in ((old, 1000), (young, 100)):
        for _ in range(middle - 50 - WARM_UP):
            await move_in(arena)
    figures = await in_turn(lambda: move_in(old), lambda: move_in(young), 100)
    ratio("The 1,000th move of a duel, against the 100th", 1.2, *figures)


async def memory(run):
    sizes, used = (10_000, 1_000), []
    folders, cards = await run.crowds(*sizes, ended=False)
    for folder, size in zip(folders, sizes, strict=True):
        bench = await run.bench(folder, channels=map(crowd.channel_of, range(size + 1)))
        for arena in seated(bench, cards, range(2, size, size // 250)):
            await bench.move(arena)
        used.append(bench.megabytes())
    ratio("Memory with 10,000 open duels, against 1,000", 1.2, *used, unit="MB")


async def balance(run):
    bench, taken = await run.bench(), {True: [], False: []}
    fato = Player(bench.discord, 1, 1)

    async def sample(busy):
        taken[busy].append(await bench.move())
        await asyncio.sleep(REST)

    for _ in range(3):
        for _ in range(SAMPLES // 3):
            await sample(busy=False)
        exchange = await fato.begin("fato balance", first="swordsman", second="guard", duels=2000)
        for _ in range(SAMPLES // 3):
            if exchange.answer is None:
                await sample(busy=True)
        assert not is_refusal(await fato.answer(exchange))
    ratio("A move during `/fato balance`, against none", 1.2, *(1000 * median(taken[each]) for each in (True, False)))


PARTS = {each.__name__: each for each in (move, rulebook, burst, stored, long, memory, balance)}


async def measure(names):
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())  # noqa: ASYNC240
    machine = f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}"
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    print(f"{machine}, {versions}, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| measure | target | measured | met |\n|---|---|---|---|")
    for name in names:
        async with Run() as run:
            await PARTS[name](run)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the bot against the loopback stand-in.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    chosen = parser.parse_args().parts
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    asyncio.run(measure(chosen or PARTS))
