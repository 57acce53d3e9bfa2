"""Thousands of players who all move in the same instant."""

import asyncio
import time
from statistics import median

from tests.benchmarks.bench import PROSE, offers_moves, row, seated
from tests.standin.people import is_refusal, shown
from tests.standin.process import sql

PLAYERS = 2000


class Burst:
    """One move in each of many duels."""

    def __init__(self, bench, onlooker, arenas):
        self.bench, self.onlooker, self.arenas = bench, onlooker, arenas
        self.exchanges, self.waits = [], []

    @classmethod
    async def ready(cls, run, *, limited):
        players = run.size(PLAYERS)
        (folder,), cards = await run.crowds(players + 2, ended=False)
        bench = await run.bench(folder, limited=limited)
        onlooker, *arenas = seated(bench, cards, range(2, players + 3))
        await bench.autocomplete(onlooker)
        return cls(bench, onlooker, arenas)

    async def send(self, route):
        """Returns once every card is posted and every old one retired."""
        bench = self.bench
        moves = [await each.prepare(f"Burst {each.channel}. {PROSE}", route) for each in self.arenas]
        self.began, spent = time.perf_counter(), bench.processor_seconds()
        self.exchanges = [await send() for send in moves]
        async with asyncio.timeout(120):
            while not all(each.acknowledged_at for each in self.exchanges):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            while any(len(each.cards) < 2 or offers_moves(each.cards[0]) for each in self.arenas):
                if bench.discord.limited:
                    self.waits.append(await bench.autocomplete(self.onlooker))
                await asyncio.sleep(0.1)
        self.seconds, self.spent = time.perf_counter() - self.began, bench.processor_seconds() - spent
        bench.process.kill()

    @property
    def lost(self):
        saved = sql(self.bench.folder, "SELECT count(DISTINCT duel) FROM entries WHERE instr(enclosed, 'Burst ')")[0][0]
        posted = sum(f"Burst {each.channel}." in shown(each.cards[-1]) for each in self.arenas)
        return len(self.arenas) - min(saved, posted, sum(not is_refusal(each.answer or {}) for each in self.exchanges))

    def report_acknowledgements(self, by):
        seconds, lost = max(each.acknowledged_at for each in self.exchanges) - self.began, self.lost
        figure = f"{seconds:.2f} s, {lost} lost"
        measure = f"{len(self.arenas):,} players at once, by {by}: all acknowledged"
        row(measure, "in 3 s, none lost", figure, seconds <= 3 and not lost)

    def report_posting(self):
        """The first second is left out of the rate, since its allowance is spent at once."""
        times = sorted(self.bench.discord.posted_at[each.channel] for each in self.arenas)
        steady = [each for each in times if each >= times[0] + 1]
        rate = len(steady) / (times[-1] - times[0]) if steady else 0
        figure = f"{rate:.1f}; all posted in {times[-1] - self.began:.1f} s"
        row("… moves posted a second under Discord's limits", "44", figure, rate >= 44)
        row("… requests that broke a rate limit", "", self.bench.discord.over_limit)
        if waits := self.waits:
            answered = f"median {1000 * median(waits):.0f} ms, slowest {max(waits):.2f} s, of {len(waits)}"
            row("… autocomplete meanwhile", "in 3 s", answered, max(waits) <= 3)

    def report_pace(self):
        moves = len(self.arenas)
        pace = f"{moves / self.seconds:.0f} moves a second, {1000 * self.spent / moves:.1f} ms of processor time each"
        row("… with no rate limits", "", pace)


async def burst(run):
    forms = await Burst.ready(run, limited=True)
    await forms.send("form")
    forms.report_acknowledgements("form")
    forms.report_posting()
    commands = await Burst.ready(run, limited=False)
    await commands.send("command")
    commands.report_acknowledgements("slash command")
    commands.report_pace()


async def taps(run):
    """A form cannot be deferred, so a tap is acknowledged only once its form is built."""
    crowd = await Burst.ready(run, limited=False)
    began = time.perf_counter()
    exchanges = [await each.begin_tap() for each in crowd.arenas]
    async with asyncio.timeout(120):
        while not all(each.answer for each in exchanges):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert all("custom_id" in each.answer for each in exchanges)
    waits = [each.acknowledged_at - began for each in exchanges]
    figure = f"{sum(each <= 3 for each in waits):,} in 3 s, all in {max(waits):.1f} s"
    row(f"{len(waits):,} taps on a move's button at once: forms opened", "", figure)
