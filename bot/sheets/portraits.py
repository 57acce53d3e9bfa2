"""A portrait is a link, which Discord shows and the bot never fetches."""

import re
from urllib.parse import urlsplit

from bot.errors import refuse
from rules.core.reading import shown

MAX_LINK = 500

_LINK = re.compile(
    r"https://(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,63}/[\w\-.~:/?#@!$&'()*+,;=%]*", re.A | re.I
)
_DISCORD = ("cdn.discordapp.com", "media.discordapp.net")


def clean_portrait(text: str) -> str:
    """Discord's own links expire with their signature, so one is kept bare, for Discord to sign afresh."""
    link = text.strip().removeprefix("<").removesuffix(">")
    if len(link) > MAX_LINK or not _LINK.fullmatch(link):
        refuse("bad-portrait", text=shown(text), most=MAX_LINK)
    parts = urlsplit(link)
    if parts.hostname in _DISCORD and parts.path.startswith("/ephemeral-attachments/"):
        refuse("portrait-expires")
    if parts.hostname in _DISCORD and parts.path.startswith("/attachments/"):
        parts = parts._replace(query="", fragment="")
    return parts.geturl()
