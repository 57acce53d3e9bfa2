"""The demo in a browser."""

import asyncio
import time
import webbrowser
from contextlib import suppress

import simcord
import typer

from bot.demo.stage import LOCALES, Stage, staged

#: How often the simulated clock catches up with the real one, so that deadlines pass.
TICK = 5


async def serve(ruleset: str, language: str, port: int, *, open_browser: bool) -> None:
    async with staged(ruleset, language) as stage:
        viewers = [stage.bruno, stage.ada, stage.fato]
        preview = stage.env.preview(
            stage.channel, viewers=viewers, layout="channel", locale=LOCALES[language], port=port
        )
        async with preview:
            typer.echo(f"The demo is at {preview.url}")
            typer.echo("Ada has challenged Bruno, and Clio is the Fato. Ctrl+C stops it.")
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            clock = asyncio.create_task(_keep_time(stage, preview))
            try:
                await preview.wait_closed()
            finally:
                clock.cancel()


async def _keep_time(stage: Stage, preview: "simcord.Preview") -> None:
    """The page is refreshed only when the bot has posted by itself, since a refresh interrupts typing."""
    last = time.monotonic()
    while True:
        await asyncio.sleep(TICK)
        # SimCord refuses while someone's action is in progress; the next tick makes up for it.
        with suppress(simcord.SetupError):
            requests, now = len(stage.env.http_requests), time.monotonic()
            await stage.env.advance_time(now - last)
            last = now
            if len(stage.env.http_requests) != requests:
                await preview.refresh()
