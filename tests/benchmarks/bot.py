"""Measures the real process against the loopback stand-in, and prints the table of docs/performance.md.

    python -m tests.benchmarks.bot [--scale 0.1] [PART ...]

Each ratio compares things that are measured in turn, so that whatever else the machine does falls on them all.
It reads /proc, so it needs Linux, and about 2 GB of temporary files.
"""

import argparse
import asyncio
import os
import platform
import re
import sqlite3
import time
from functools import partial
from pathlib import Path
from statistics import mean, median

from bot import rulebook_files
from bot.audit.exporting import FORMATS
from tests.benchmarks import crowd
from tests.benchmarks.bench import PROSE, REST, Run, ratio, row, seated
from tests.benchmarks.bursts import burst, taps
from tests.standin.people import ROUTES, Player, is_refusal, shown
from tests.standin.process import caught_up, sql

#: The most that ten times the size may cost.
AT_SCALE = 1.1
#: As long as a form allows. One emoji makes Python keep four bytes for each of its characters.
LONGEST_PROSE = f"🗡️ {PROSE * 5}"[:3990]


async def move(run):
    fato, baseline = await run.bench(), await run.bench(STANDIN_SCRIPT=str(Path(__file__).with_name("empty_bot.py")))
    requests = {each: [] for each in ROUTES}

    async def counted(route):
        arena = await fato.arena()
        before = await fato.requests(arena)
        seconds = await fato.move(arena, route)
        await asyncio.sleep(REST)
        requests[route].append(await fato.requests(arena) - before)
        return seconds

    empty, tap, form, command, reply = await run.in_turn(
        baseline.empty, fato.tap, *(partial(counted, each) for each in ROUTES)
    )
    ratio("A move by button and form, against the baseline", 1.5, form, empty)
    ratio("… and, before it, the tap that opens the form", None, tap, empty)
    ratio("A move by slash command", 1.8, command, empty)
    ratio("A move by reply", None, reply, empty)
    form, command, reply = (f"{max(each)} at most, {mean(each):.2f} on average" for each in requests.values())
    row("Counted requests for a move by button and form", "1", form, max(requests["form"]) == 1)
    row("… by slash command", "", command)
    row("… by reply", "", reply)


async def rulebook(run):
    own, bannoch = await run.bench(), await run.bench()
    text, own.ruleset = rulebook_files.example("fantasy"), "embers"
    saved = own.ruleset, rulebook_files.digest(text), text
    sql(own.folder, "INSERT INTO rulebook_files VALUES (1, ?, 1, 0, 0, ?, ?)", *saved)
    ratio("A move under the fantasy rulebook file, against `bannoch`", 1.3, *await run.in_turn(own.move, bannoch.move))


async def stored(run):
    sizes = run.size(100_000), run.size(10_000)
    folders, _ = await run.crowds(*sizes, ended=True)
    many, few = [await run.bench(each) for each in folders]
    player = crowd.arena_of(None, 2).players[0]
    measures = {
        "A move with {:,} stored duels, against {:,}".format(*sizes): lambda bench: bench.move(),
        "… autocomplete": lambda bench: bench.autocomplete(),
        "… an audit search by player": lambda bench: bench.command("audit search", "Hero", player=player),
        "… an audit search with no filter": lambda bench: bench.command("audit search", "Hero"),
    }
    for name, measure in measures.items():
        ratio(name, AT_SCALE, *await run.in_turn(partial(measure, many), partial(measure, few), samples=120))


async def long(run):
    bench = await run.bench()
    bench.make_duels_last()
    old, young = await bench.new_arena(1), await bench.new_arena(2)
    for arena, middle in ((old, 1000), (young, 100)):
        for _ in range(run.size(middle - 80)):
            await bench.healed_move(arena)
    figures = await run.in_turn(partial(bench.healed_move, old), partial(bench.healed_move, young), samples=100)
    ratio(f"Move {run.size(1000):,} of a duel, against move {run.size(100)}", AT_SCALE, *figures)


async def memory(run):
    sizes, used = (run.size(10_000), run.size(1_000)), []
    folders, cards = await run.crowds(*sizes, ended=False)
    for folder, size in zip(folders, sizes, strict=True):
        bench = await run.bench(folder, channels=map(crowd.channel_of, range(size + 1)))
        for arena in seated(bench, cards, range(2, size, size // run.size(250))):
            await bench.move(arena)
        used.append(bench.megabytes())
    ratio("Memory with {:,} open duels, against {:,}".format(*sizes), AT_SCALE, *used, unit="MB")


async def balance(run):
    bench, taken = await run.bench(), {True: [], False: []}
    fato = Player(bench.discord, 1, 1)

    async def sample(busy):
        taken[busy].append(await bench.move())
        await asyncio.sleep(REST)

    for _ in range(3):
        for _ in range(run.size(100)):
            await sample(busy=False)
        exchange = await fato.begin("fato balance", first="swordsman", second="guard", duels=max(100, run.size(2000)))
        for _ in range(run.size(100)):
            if exchange.answer is None:
                await sample(busy=True)
        assert not is_refusal(await fato.answer(exchange))
    ratio("A move during `/fato balance`, against none", 1.2, *(1000 * median(taken[each]) for each in (True, False)))


async def house(run):
    """A stall is the slowest move while the edit is made, since a move needs both the loop and the writer."""
    bench, characters = await run.bench(), run.size(5000)
    bench.make_duels_last()
    arena, staff = await bench.new_arena(crowd.CHANNEL), Player(bench.discord, 1, 1)
    crowd.multiply_characters(bench.folder, characters)
    for _ in range(5):
        await bench.healed_move(arena)
    moves = []
    for edit in ({"setting": "base_health", "value": "90"}, {"action": "hide", "setting": "sword"}):
        exchange = await staff.begin("setup house", ruleset="bannoch", **edit)
        while exchange.answer is None:
            moves.append(await bench.healed_move(arena))
        assert not is_refusal(exchange.answer), shown(exchange.answer)
    figure = f"slowest of {len(moves)} moves {max(moves):.2f} s"
    row(f"House-rule edits with {characters:,} characters", "no stall over 0.25 s", figure, max(moves) <= 0.25)


async def export(run):
    bench, entries = await run.bench(), run.size(2000)
    bench.make_duels_last()
    arena = await bench.new_arena(1)
    for _ in range(entries):
        await bench.healed_move(arena, LONGEST_PROSE)
    await arena.players[0].do("duel surrender")
    await caught_up(bench.discord, bench.folder)
    assert sql(bench.folder, "SELECT count(*) FROM entries")[0][0] >= entries
    for form in FORMATS:
        await bench.command("audit export", duel=1, format=form)
    peak = bench.megabytes("VmHWM")
    row(f"Peak memory after exporting {entries:,} entries in each format", "200 MB", f"{peak:.0f} MB", peak <= 200)


async def ladder(run):
    sizes = run.size(20_000), run.size(2_000)
    folders, _ = await run.crowds(*sizes, ended=True)
    many, few = [await run.bench(each) for each in folders]
    first = await many.command("ladder", "Hero")
    figures = await run.in_turn(*(partial(each.command, "ladder", "Hero") for each in (many, few)), samples=60)
    ratio("`/ladder` with {:,} results, against {:,}".format(*sizes), AT_SCALE, *figures)
    row("… worked out afresh, as after a start or an undo", "", f"{first:.1f} s")


PARTS = {
    each.__name__: each for each in (move, rulebook, burst, taps, stored, long, memory, ladder, balance, house, export)
}


async def measure(names, scale):
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())  # noqa: ASYNC240
    machine = f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}"
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    print(f"{machine}, {versions}, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| measure | target | measured | met |\n|---|---|---|---|")
    began = time.perf_counter()
    for name in names:
        async with Run(scale) as run:
            await PARTS[name](run)
    print(f"\nIt took {time.perf_counter() - began:.0f} s.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the bot against the loopback stand-in.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="shrinks every size and sample, for a trial run")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    asyncio.run(measure(arguments.parts or PARTS, arguments.scale))
