"""`fato run`: the bot on the real Discord."""

import asyncio
from contextlib import suppress

from bot.cli.common import ConfigOption, refusing


def run(config: ConfigOption = None) -> None:
    """Run the bot. It needs only DISCORD_TOKEN; the database is created and migrated."""
    from bot import config as configuration
    from bot import connecting, logs, running

    with refusing():
        settings = configuration.load(config)
        token = connecting.token()
        logs.start(settings.log.level, token)
        with suppress(KeyboardInterrupt):
            asyncio.run(running.serve(settings, token))
