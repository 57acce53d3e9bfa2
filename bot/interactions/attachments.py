"""Files that people attach to a command."""

import discord

from bot import textfiles
from bot.errors import refuse


async def text_of(attachment: discord.Attachment) -> str:
    return textfiles.decode(await bytes_of(attachment))


async def bytes_of(attachment: discord.Attachment) -> bytes:
    """One that is too big is refused before any of it is fetched."""
    textfiles.check_size(attachment.size)
    try:
        return await attachment.read()
    except (discord.HTTPException, OSError):
        refuse("file-not-fetched")
