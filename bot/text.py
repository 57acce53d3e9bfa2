"""Keeps what people wrote as text, and cuts text to length without losing any."""

import re
from collections.abc import Mapping

from bot.wording import words_for
from rules.core.referee import Referee
from rules.core.wording import Words

#: What separates a label's name from the rest of it, as in `Para · 62%`.
LABEL_GAP = " · "

_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|^[#\-+]|(?<=^\d)\.")
_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")
_LINK = re.compile(r":(?=//)")
#: Small print and headings are how the bot speaks; a masked link hides where it goes.
_BOT_VOICE = re.compile(r"^([ \t>*\-]*?)(-#|#{1,3})(?=\s)", re.MULTILINE)
_MASKED_LINK = re.compile(r"(?<=\])\((?=\s*<?https?://)")
_BREAK = "\N{ZERO WIDTH SPACE}"


def plain(text: str) -> str:
    """A name or a short remark for one of the bot's own sentences: one line, with no markup, link or mention."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LINK.sub(f":{_BREAK}", _MENTION.sub(f"@{_BREAK}", escaped))


def prose(text: str) -> str:
    """A person's prose for an embed of its own, with its italics and bold. Embeds never ping."""
    return _MASKED_LINK.sub(r"\\(", _BOT_VOICE.sub(r"\1\\\2", text))


def markdown_words(language: str, referee: Referee | None = None, names: Mapping[str, str] | None = None) -> Words:
    """Wording for where Discord reads Markdown. Labels, footers and choices take `words_for`."""
    return words_for(language, referee, names, plain)


def chunks(text: str, most: int) -> list[str]:
    """Pieces of at most `most` characters, cut at a line's end or else at a space where there is one."""
    pieces = []
    while len(text) > most:
        cut = next((found for gap in "\n " if (found := text.rfind(gap, most // 2, most + 1)) > 0), None)
        pieces.append(text[: cut or most])
        text = text[cut + 1 :] if cut else text[most:]
    return [*pieces, text]


def weight(text: str) -> int:
    """Its length in bytes: four for each letter of a decorative font."""
    return len(text.encode(errors="replace"))


def light_chunks(text: str, most: int, most_bytes: int) -> list[str]:
    """As `chunks`, with no piece heavier than `most_bytes`."""
    return [
        piece
        for chunk in chunks(text, most)
        for piece in ([chunk] if weight(chunk) <= most_bytes else chunks(chunk, most_bytes // 4))
    ]


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def small(text: str) -> str:
    """A line that matters less, inside an embed's text. True small print belongs in the footer."""
    return f"*{text.strip()}*"


def timestamp(seconds: float, style: str = "R") -> str:
    return f"<t:{int(seconds)}:{style}>"


def link(guild: int, channel: int, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}" + (f"/{message}" if message else "")
