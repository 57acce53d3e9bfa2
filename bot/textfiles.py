"""Turns files as people save them into text and TOML."""

import codecs
import re
from pathlib import Path
from typing import Any

from bot import syntax
from rules.core.errors import Malformed
from rules.core.phrases import say

MAX_BYTES = 256 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Malformed(say("file-too-big", most=MAX_BYTES // 1024))


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """No more than shows that the file is too big."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Malformed(say("file-unreadable", text=str(path), name=error.strerror or "")) from error


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a mark, and any line endings."""
    check_size(len(data))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise Malformed(say("file-not-text")) from error
    if "\0" in text:
        raise Malformed(say("file-not-text"))
    return re.sub(r"\r{1,2}\n|[\r\u2028\u2029]", "\n", text.replace("\ufeff", "")).rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else "cp1252"
    return "utf-8"


def parse_toml(text: str) -> dict[str, Any]:
    """Each key is a `Key`, with its line. A repeated key is kept, for whoever reads the keys to report."""
    return syntax.toml(text)
