"""What every part of the benchmark uses: a real bot beside its stand-in, sampling in turn, and the table's rows."""

import asyncio
import json
import os
import re
import shutil
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from tests.benchmarks import crowd
from tests.standin.people import Arena, Player, button_ids, is_refusal, shown
from tests.standin.process import caught_up, running, sql
from tests.standin.server import StandIn

#: No sentence repeats, so that the reader has all of it to read.
PROSE = (
    "The rain has not let up since dawn, and the yard is one grey mirror. She gives half a step, her eyes fixed on his "
    'wrist, and lets the silence do its work. Somewhere behind the stables a dog barks twice. "You were slower at '
    'Carmagnola," she says, almost kindly, while her left hand finds the edge of her cloak and winds it tight. Old '
    "lessons come back unasked: breathe out, keep the knees soft, never trust a man who smiles. His boots creak. The "
    "wound in her shoulder has begun to throb again, a dull drum under the wet wool, but her grip is steady and the "
    "leather is warm. On the gallery the duke's guests have stopped pretending to talk; one of them leans so far over "
    "the rail that his cup spills. She thinks of her brother, of the letter still unopened in her saddlebag, of how "
    "little any of this will mend. Then a gust tears the smoke from the braziers, the bell of the chapel begins to "
    "toll for vespers, and with it, light as a cat, she *moves* at last."
)[:950]
#: Long enough for a bot to finish what follows a post, so that one sample does not run into the next.
REST = 0.012
COUNTED = ("post", "edit", "delete")


def offers_moves(card):
    return any(":move:" in each for each in button_ids(card))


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

    async def move(self, arena=None, route="command", text=PROSE):
        """The seconds from sending a move to the arrival of its card."""
        arena = arena or await self.arena()
        send = await arena.prepare(text, route)
        if route == "form":
            await asyncio.sleep(REST)
        exchange = await arena.finish(await send(), route)
        return self.discord.posted_at[arena.channel] - exchange.sent_at

    async def tap(self):
        """The seconds from a tap on a move's button to the arrival of its form."""
        arena = await self.arena()
        exchange = await arena.begin_tap()
        assert "custom_id" in await arena.players[0].answer(exchange), shown(exchange.answer)
        return exchange.answered_at - exchange.sent_at

    def make_duels_last(self):
        house = {"base_health": 100, "quiet_rounds": 200}
        sql(self.folder, "INSERT INTO house_rules VALUES (1, 'bannoch', 1, ?)", json.dumps(house).encode())

    async def healed_move(self, arena, text=PROSE):
        """A move in a duel that never ends, because its fighters are healed in the database."""
        if len(arena.cards) % 10 == 0:
            healed = (
                "json_replace(CAST(data AS TEXT), '$.state.fighters.f1.damage', 0, '$.state.fighters.f2.damage', 0)"
            )
            sql(self.folder, f"UPDATE duels SET data = CAST({healed} AS BLOB) WHERE channel = ?", arena.channel)
        return await self.move(arena, text=text)

    async def empty(self):
        exchange = await Player(self.discord, 1, 1).begin("empty", text=PROSE)
        await self.discord.until(lambda: self.discord.posted_at.get(1, 0) > exchange.sent_at)
        return self.discord.posted_at[1] - exchange.sent_at

    async def autocomplete(self, arena=None):
        player, _ = (arena or await self.arena()).due()
        exchange = await player.begin("declare", focused="action", action="")
        assert (await player.answer(exchange))["choices"]
        return exchange.answered_at - exchange.sent_at

    async def command(self, name, /, expecting="", **options):
        """The seconds until a member of staff has the answer to a command."""
        staff = Player(self.discord, 1, 1)
        exchange = await staff.begin(name, **options)
        answer = await staff.answer(exchange)
        assert expecting in shown(answer), shown(answer)
        assert not is_refusal(answer), shown(answer)
        return exchange.answered_at - exchange.sent_at

    async def requests(self, arena):
        """How many have counted against the rate limit, once the queue is empty and the old prompt is retired."""
        await caught_up(self.discord, self.folder)
        await self.discord.until(lambda: not any(map(offers_moves, arena.cards[-3:-1])))
        return sum(each in COUNTED for each in self.discord.seen)

    def megabytes(self, field="VmRSS"):
        """Resident memory now, or at its peak with `VmHWM`."""
        return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Run(AsyncExitStack):
    """One part of the benchmark. Its bots and files go when it ends."""

    def __init__(self, scale=1):
        super().__init__()
        self.scale = scale
        self.root = self.enter_context(TemporaryDirectory())

    def size(self, full):
        return max(3, round(full * self.scale))

    async def in_turn(self, *measures, samples=300):
        """The median of each, in milliseconds."""
        taken, warm_up = [[] for _ in measures], self.size(30)
        turns = list(zip(measures, taken, strict=True))
        for sample in range(warm_up + self.size(samples)):
            first = sample % len(turns)
            for measure, figures in (*turns[first:], *turns[:first]):
                figures.append(await measure())
                await asyncio.sleep(REST)
        return [1000 * median(each[warm_up:]) for each in taken]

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
    arenas, prompt = [crowd.arena_of(bench.discord, each) for each in copies], json.dumps(cards[-1])
    for number, arena in zip(copies, arenas, strict=True):
        moved = prompt.replace(str(crowd.CHANNEL), str(arena.channel))
        arena.cards.append(json.loads(re.sub(r'("fato:[a-z]+):1:', rf"\1:{number}:", moved)))
        arena.cards[-1]["id"] = str(int(cards[-1]["id"]) + number * crowd.IDS_APART)
    return arenas


def row(measure, target, figure, met=None):
    verdict = "" if met is None else "yes" if met else "**no**"
    print(f"| {measure} | {target} | {figure} | {verdict} |", flush=True)


def ratio(measure, most, subject, reference, unit="ms"):
    """With no `most`, it is a figure without a target."""
    figure = f"{subject / reference:.2f} × ({subject:.1f} against {reference:.1f} {unit})"
    row(measure, f"at most {most} ×" if most else "", figure, subject <= most * reference if most else None)
