"""Files that people attach to a command."""

import discord

from bot import textfiles
from bot.errors import refuse


async def text_of(attachment: discord.Attachment) -> str:
    """One that is too big is refused before any of it is fetched."""
    textfiles.check_size(attachment.size)
    try:
        return textfiles.decode(await attachment.read())
    except (discord.HTTPException, OSError):
        refuse("file-not-fetched")
