"""The demo in a browser."""

import asyncio
import contextvars
import time
import webbrowser
from contextlib import suppress

import simcord
import typer

from bot import rulebook_files
from bot.app import FatoBot
from bot.cogs.balance import Balance
from bot.demo import page, tournament, translating
from bot.demo.stage import LOCALES, Stage, staged
from bot.lab.bench import Bench
from bot.lab.plan import Plan
from rules.lab.bouts import Tally

#: How often the simulated clock catches up with the real one, so that deadlines pass.
TICK = 5


async def serve(ruleset: str, language: str, port: int, *, open_browser: bool, entrants: int = 0) -> None:
    async with staged(ruleset, language, challenge=not entrants) as stage:
        others = await tournament.hold(stage, rulebook_files.find(ruleset).key, language, entrants) if entrants else {}
        viewers, clock = [stage.bruno, stage.ada, stage.fato], Clock(stage, others)
        with page.mended(), translating.commands_in(stage.env, LOCALES[language]):
            async with stage.env.preview(
                stage.channel, viewers=viewers, layout="channel", locale=LOCALES[language], port=port
            ) as preview:
                typer.echo(f"The demo is at {preview.url}")
                cast = "Ada and Bruno are in a tournament" if entrants else "Ada has challenged Bruno"
                typer.echo(f"{cast}, and Clio is the Fato. Ctrl+C stops it.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                running = asyncio.create_task(clock.run(preview))
                try:
                    await preview.wait_closed()
                finally:
                    running.cancel()


class Clock:
    """Moves the simulated time along with the real one, and shows what the bot does by itself."""

    def __init__(self, stage: Stage, others: dict[int, simcord.MemberActor] | None = None) -> None:
        self._env, self._stage, self._others = stage.env, stage, others
        self._has_news = asyncio.Event()
        assert isinstance(stage.env.bot, FatoBot)
        balance = stage.env.bot.get_cog(Balance.__name__)
        assert isinstance(balance, Balance)
        balance.bench = _BenchOutside(stage.env, self._has_news)

    async def run(self, preview: "simcord.Preview") -> None:
        """The page is refreshed only when the bot has posted by itself, since a refresh interrupts typing."""
        last = time.time()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), TICK)
            try:
                requests, elapsed = len(self._env.http_requests), max(0, time.time() - last)
                await self._env.advance_time(elapsed)
                last += elapsed
                if self._others:
                    await tournament.play_on(self._stage, self._others)
                if self._has_news.is_set() or len(self._env.http_requests) != requests:
                    await preview.refresh()
                    self._has_news.clear()
            except (simcord.SetupError, TimeoutError):
                # SimCord refuses while someone's action is in progress, and gives up on a bot that is busy.
                await asyncio.sleep(0.5)


class _BenchOutside(Bench):
    """SimCord waits for all that the bot is doing, so a simulation must run where it does not count as that."""

    def __init__(self, env: simcord.Env, finished: asyncio.Event) -> None:
        super().__init__()
        self._env, self._finished = env, finished

    async def run(self, plan: Plan) -> list[Tally]:
        loop, outside = asyncio.get_running_loop(), contextvars.Context()
        simulation = outside.run(loop.create_task, super().run(plan))
        try:
            tallies: list[Tally] = await self._env.external_wait(simulation, reason="a simulation")
        finally:
            self._finished.set()
        return tallies
