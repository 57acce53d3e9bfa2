"""Plain letters for decorated ones, and text without the ornaments around it."""

import re
import unicodedata
from functools import lru_cache

from rules.core.names import fold, normalized

_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"
_BLACK_FLAG, _FLAG_LETTERS = "\U0001f3f4", range(0xE0020, 0xE0080)
#: Full-width, mathematical and letter-like forms, which Unicode itself can undress.
_COMPATIBLE = (range(0xFE50, 0xFE70), range(0xFF01, 0xFF5F), range(0x1D400, 0x1D800), range(0x2100, 0x2150))
_DRESSED = re.compile(r"(?:SMALL CAPITAL|(?:CIRCLED|SQUARED) LATIN (CAPITAL|SMALL) LETTER) ([A-Z])$")
_SMALL_CAPITALS = re.compile("[ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ]")
#: What makers of small capitals use for the two that Unicode long lacked.
_BORROWED = str.maketrans("ǫғ", "qf")
_SPACED = re.compile(r"(?<![\w'’])[^\W\d_]([ .·•_-])[^\W\d_](?:\1[^\W\d_](?![^\W\d_]|['’]))+")
_KEYCAP = re.compile("\ufe0f?\u20e3")
_UNSAID = re.compile(r"\+(?!\d)|[^\w+]|_")
_CLOSERS = dict(zip("([{“«‘", ")]}”»’", strict=True))


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    category, name = unicodedata.category(char), unicodedata.name(char, "")
    if category == "Zs" or char in "\u2800\u3164":
        return " "
    if char in "\u0332\u0333" or (category == "Cf" and char != _JOINER and ord(char) not in _FLAG_LETTERS):
        return ""
    if dressed := _DRESSED.search(name):
        return dressed[2] if dressed[1] == "CAPITAL" else dressed[2].lower()
    if category == "No" and "CIRCLED" in name:
        return f"{unicodedata.numeric(char):g}"
    if any(ord(char) in each for each in _COMPATIBLE) and (category != "So"):
        return unicodedata.normalize("NFKC", char)
    return char


def undressed(text: str) -> str:
    """In ordinary letters, whether it was in small capitals, a mathematical font, circles or s p a c e d out."""
    if not text.isascii():
        text = text.translate(_BORROWED) if _SMALL_CAPITALS.search(text) else text
        text = normalized("NFC", "".join(map(_plain, _KEYCAP.sub("", text))))
    return _SPACED.sub(lambda spaced: spaced[0].replace(spaced[1], ""), text)


def hides_its_capitals(text: str) -> bool:
    return bool(_SMALL_CAPITALS.search(text) or _SPACED.search(text))


def squeezed(text: str) -> str:
    """One spelling for all that differ only in lettering, spaces and punctuation."""
    return _squeezed(text) if len(text) < 100 else ""


@lru_cache(maxsize=8192)
def _squeezed(text: str) -> str:
    return _UNSAID.sub("", fold(undressed(text)))


def is_emoji(text: str, at: int) -> bool:
    """Whether the character there is an emoji or a part of one, and not a typographer's ornament."""
    char = text[at]
    is_wide_symbol = unicodedata.category(char) == "So" and unicodedata.east_asian_width(char) == "W"
    return (
        is_wide_symbol
        or ord(char) >= 0x1F000
        or _JOINER in text[max(0, at - 1) : at + 1]
        or _AS_EMOJI in text[at : at + 2]
    )


def joins_an_emoji(text: str, at: int) -> bool:
    """Whether an invisible character is what makes one emoji of those around it."""
    if ord(text[at]) in _FLAG_LETTERS:
        return _BLACK_FLAG in text[max(0, at - 7) : at]
    around = text[max(0, at - 1) : at] + text[at + 1 : at + 2]
    is_symbol = [each == _AS_EMOJI or unicodedata.category(each) in ("So", "Sk", "Sm") for each in around]
    return text[at] == _JOINER and is_symbol == [True, True]


def trimmed(text: str) -> str:
    """From the first letter or figure to the last, with any bracket or quote that closes one opened between them."""
    said = [at for at, char in enumerate(text) if char.isalnum()]
    if not said:
        return ""
    start, end = said[0], said[-1] + 1
    inside = text[start:end]
    owed = {closer for opener, closer in _CLOSERS.items() if inside.count(opener) > inside.count(closer)}
    owed |= {'"'} if inside.count('"') % 2 else set()
    while end < len(text) and (text[end] in owed or unicodedata.combining(text[end])):
        owed.discard(text[end])
        end += 1
    return text[start:end]


def bare_name(text: str) -> str:
    """A name without its ornaments. An emoji after it is a part of it, unless the same one stands before it."""
    name = trimmed(text)
    before, _, after = text.partition(name) if name else ("", "", "")
    if after[:1] in ("'", "’") and not set(before) & set("'‘’"):
        name, after = name + after[0], after[1:]
    end = next((at for at, char in enumerate(after) if not (char == " " or is_emoji(after, at))), len(after))
    emoji = after[:end].rstrip()
    return (name if emoji.strip() in before else name + emoji) or text.strip()
