"""`fato run`: the bot on the real Discord."""

import asyncio
import os

from bot.cli.common import ConfigOption, fail, refusing

NO_TOKEN = """DISCORD_TOKEN is not set. To get a token:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, choose Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=the-token fato run
To try Fato first, with no token, run: fato demo"""


def run(config: ConfigOption = None) -> None:
    """Run the bot. It needs only DISCORD_TOKEN; the database is created and migrated."""
    from bot import config as configuration
    from bot import running

    with refusing():
        settings = configuration.load(config)
        token = os.environ.get("DISCORD_TOKEN", "").strip() or fail(NO_TOKEN)
        asyncio.run(running.serve(settings, token))
