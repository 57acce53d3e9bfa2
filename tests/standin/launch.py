"""Runs `fato` with discord.py pointed at a stand-in, in a process that can connect to nothing else.

    STANDIN_PORT=1234 python tests/standin/launch.py run --config config.toml

It imports nothing from the tests, so it also runs a Fato that is installed somewhere else.
"""

import os
import runpy
import sys
from importlib.metadata import entry_points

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
    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")

    async def at_once(*_, **__):
        """The real Discord wants five seconds between shards."""

    discord.Client.before_identify_hook = at_once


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
    (fato,) = entry_points(group="console_scripts", name="fato")
    fato.load()()


if __name__ == "__main__":
    main()
