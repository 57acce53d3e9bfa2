"""The bot as a process."""

import discord

from bot.app import ShardedFato
from bot.config import Config
from bot.gateway.call import NEEDED


async def serve(config: Config, token: str) -> None:
    async with ShardedFato(config) as bot:
        await bot.login(token)
        assert bot.application_id is not None
        print(
            f"Invite the bot with {discord.utils.oauth_url(bot.application_id, permissions=NEEDED)}",
            flush=True,
        )
        await bot.connect()
