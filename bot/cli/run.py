"""`fato run`: the bot on the real Discord."""

import asyncio
import os
import re
from contextlib import suppress

from bot.cli.common import ConfigOption, fail, refusing

NO_TOKEN = """DISCORD_TOKEN is not set. To get a token:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, choose Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=the-token fato run
To try Fato first, with no token, run: fato demo"""
NOT_A_TOKEN = "DISCORD_TOKEN holds spaces or other characters that no token has. Copy it again from the Bot page."


def run(config: ConfigOption = None) -> None:
    """Run the bot. It needs only DISCORD_TOKEN; the database is created and migrated."""
    from bot import config as configuration
    from bot import logs, running

    with refusing():
        settings = configuration.load(config)
        token = _token()
        logs.start(settings.log.level, token)
        with suppress(KeyboardInterrupt):
            asyncio.run(running.serve(settings, token))


def _token() -> str:
    """Without the quotes or the `Bot ` that often get pasted along with it."""
    token = os.environ.get("DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ").strip() or fail(NO_TOKEN)
    return token if re.fullmatch(r"[!-~]+", token) else fail(NOT_A_TOKEN)
