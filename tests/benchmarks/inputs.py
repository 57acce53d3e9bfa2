"""Gives the real process each input at its limit and at a tenth of it, and prints the table of docs/limits.md.

    python -m tests.benchmarks.inputs [WORD ...]

Words pick the inputs whose names have them. It reads /proc, so it needs Linux.
"""

import asyncio
import resource
import sys
import time
from io import BytesIO
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from bot import rulebook_files
from tests.benchmarks.bench import PROSE, Run
from tests.benchmarks.verify import long_log
from tests.bot.sheets.test_workbook import workbook
from tests.standin.people import Player, is_refusal

FILE, MEMORY = 256 * 1024 - 200, 768 * 2**20


def filled(start, pieces, size, end=""):
    """As many of the pieces as make it this many bytes."""
    made, room = [start], size - len(start.encode()) - len(end)
    for piece in pieces:
        if (room := room - len(piece.encode())) < 0:
            break
        made.append(piece)
    return "".join([*made, end])


def sheet(name, start, pieces, end=""):
    def options(share):
        text = filled(start, pieces() if callable(pieces) else cycle([pieces]), int(FILE * share), end)
        return {"file": (name, text.encode()), "ruleset": "bannoch"}

    return "character import", options


def roster(share):
    rows = [f"Hero {each};<@{10**17 + each}>;5;4;spada;{PROSE}\n" for each in range(int(200 * share))]
    return {"file": ("a.csv", "".join(["nome;giocatore;forza;destrezza;arma;storia\n", *rows]).encode())}


def cells(share):
    header = ["Nome", "Giocatore", "Forza", *(f"Nota {each}" for each in range(45))]
    rows = [
        [f"Hero {row}", f"<@{10**17 + row}>", 5, *(f"n{row}" for _ in range(45))] for row in range(int(200 * share))
    ]
    return {"file": ("a.xlsx", workbook(PG=[header, *rows])), "ruleset": "bannoch"}


def house_file(pieces):
    def options(share):
        return {"ruleset": "bannoch", "file": ("a.toml", filled("", pieces(), int(FILE * share)).encode())}

    return "setup house", options


def rulebook(share):
    tables = (f"[tables.t{n}]\n" + "".join(f'"{row}" = "{row} + 1"\n' for row in range(90)) for n in count())
    text = filled(rulebook_files.example("minimal"), tables, int(64 * 1024 * share) - 100)
    return {"file": ("a.toml", text.encode())}


def zipped(data):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as file:
        file.writestr("a.json", data)
    return {"file": ("a.zip", out.getvalue())}


def endless_values(share):
    return zipped(b'{"format": "fato-journal", "entries": [' + b"[]," * int(31 * 2**20 * share / 3) + b"[]]}")


def post(piece, end):
    return "declare", lambda share: {"action": "attack", "text": (piece * 4000)[: int(4000 * share) - 9] + end}


INPUTS = {
    "A sheet with a long background": sheet("a.txt", "Nome: Ada\nForza: 5\nStoria:\n", f"{PROSE}\n"),
    "A sheet of short lines": sheet(
        "a.txt", "Nome: Ada\n", lambda: (f"Campo {n}: un valore di {n}\n" for n in count())
    ),
    "A sheet whose name is all accents": sheet("a.txt", "Nome: A", "\u0301"),
    "A sheet of BBCode": sheet("a.txt", "Nome: Ada\n", "[tr][td][b]Età[/b][/td][td][i]x[/i][/td][/tr]"),
    "A sheet of unclosed HTML": sheet("a.txt", "Nome: Ada\n", "<b <td ~~ [url="),
    "A sheet in JSON": sheet(
        "a.json", '{"nome": "Ada"', lambda: (f', "nota {n}": ["a b c d e f g h"]' for n in count()), "}"
    ),
    "A roster of 200": ("character import", roster),
    "A workbook of 9,600 cells": ("character import", cells),
    "A house file of weapons": house_file(lambda: (f"[weapons.Blade{n}]\ndamage = 5\n" for n in count())),
    "A house file of unknown keys": house_file(lambda: (f"base_healht_{n} = 1\n" for n in count())),
    "A rulebook file": ("rulebook", rulebook),
    "An export of 31 MB of `[],`": ("audit verify", endless_values),
    "An export of 9,000 entries": ("audit verify", lambda share: zipped(long_log("bannoch", int(9000 * share)))),
    "A post of brackets": post("[q]", " [atack]"),
    "A post of prose": post(f"{PROSE} ", " [atack]"),
    "Terms": ("duel challenge", lambda share: {"terms": " ".join(islice(cycle(["10 metri"]), int(33 * share)))}),
    "A roll": ("roll", lambda share: {"dice": "+".join(["2d6!"] * int(40 * share))}),
}


async def once(bench, player, command, options):
    """The seconds until the answer, the longest wait of a tap that needs no database, the megabytes, and the answer."""
    await asyncio.to_thread(Path(f"/proc/{bench.process.pid}/clear_refs").write_text, "5")
    before, waits, bystander = bench.megabytes(), [0], Player(bench.discord, 2, 2)
    exchange = await player.begin(command, **options)
    while exchange.answer is None:
        asked = time.perf_counter()
        await bystander.tap("fato:nothing")
        waits.append(time.perf_counter() - asked)
        await asyncio.sleep(0.02)
    return exchange.answered_at - exchange.sent_at, max(waits), bench.megabytes("VmHWM") - before, exchange.answer


async def measure(names):
    print("| Input | Is | At a tenth, s | At the limit, s | Longest stall, s | Memory added, MB |")
    print("|---|---|---|---|---|---|")
    async with Run() as run:
        bench = await run.bench()
        resource.prlimit(bench.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        player, _ = (await bench.arena()).due()
        for name in names:
            command, make = INPUTS[name]
            extra = {"opponent": Player(bench.discord, 3, 3)} if command == "duel challenge" else {}
            who, taken = player if command == "declare" else Player(bench.discord, 4, 4), []
            for share in (0.1, 1):
                options = await asyncio.to_thread(make, share) | extra
                taken.append([await once(bench, who, command, options) for _ in range(3)])
            tenth, whole = (median(each[0] for each in runs) for runs in taken)
            stall, memory = (max(each[at] for each in taken[1]) for at in (1, 2))
            fate = "refused" if is_refusal(taken[1][0][3]) else "read"
            print(f"| {name} | {fate} | {tenth:.2f} | {whole:.2f} | {stall:.2f} | {memory:.0f} |", flush=True)
        assert " ERROR " not in bench.process.output, bench.process.output[-3000:]


if __name__ == "__main__":
    asyncio.run(measure([name for name in INPUTS if not sys.argv[1:] or any(each in name for each in sys.argv[1:])]))
