"""Runs `fato` with discord.py pointed at a stand-in, in a process that can connect to nothing else.

    STANDIN_PORT=1234 python tests/standin/launch.py run --config config.toml

It imports nothing from the tests, so it also runs a Fato that is installed somewhere else.
"""

import asyncio
import os
import runpy
import sys
from importlib.metadata import entry_points
from types import SimpleNamespace

HOST = "127.0.0.1"


def confine(port):
    def audit(event, arguments):
        if event in ("socket.connect", "socket.sendto"):
            allowed = arguments[1] == (HOST, port)
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            allowed = arguments[0] == HOST
        else:
            return
        if not allowed:
            raise PermissionError("a test's process may connect to its stand-in alone")

    sys.addaudithook(audit)


def redirect(port):
    import discord
    import yarl

    # Webhooks, and so replies to interactions, use the same `Route`.
    discord.http.Route.BASE = f"{os.environ.get('STANDIN_SCHEME', 'http')}://{HOST}:{port}/api/v10"
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")

    async def at_once(*_, **__):
        """The real Discord wants five seconds between shards."""

    discord.Client.before_identify_hook = at_once


def hurry():
    """Shortens discord.py's 25 seconds of retries after a 500, and the bot's own timers."""
    import discord

    from bot import running
    from bot.workers import courier

    async def sleep(seconds):
        await asyncio.sleep(seconds / 1000)

    discord.http.asyncio = SimpleNamespace(**vars(asyncio) | {"sleep": sleep})
    courier.RETRIES = (0.05, 0.05, 0.05, *courier.RETRIES[3:])
    running.LOOK_EVERY = 0.2


def main():
    port = int(os.environ["STANDIN_PORT"])
    confine(port)
    redirect(port)
    if script := os.environ.get("STANDIN_SCRIPT"):
        runpy.run_path(script, run_name="__main__")
        return
    if os.environ.get("STANDIN_UNLIMITED"):
        from bot.app import ShardedFatoBot

        ShardedFatoBot.requests_per_second = None
    if os.environ.get("STANDIN_HURRY"):
        hurry()
    (fato,) = entry_points(group="console_scripts", name="fato")
    fato.load()()


if __name__ == "__main__":
    main()
