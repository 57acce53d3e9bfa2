"""Fits an export within Discord's limit on a file, and opens it again."""

import lzma
import zlib
from io import BytesIO
from itertools import count, takewhile
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from bot.model.message import File
from rules.core.errors import Malformed
from rules.core.phrases import say

MIB = 1024 * 1024
#: Discord's limit, less room for the rest of the request.
MAX_FILE = 10 * MIB - 64 * 1024
MAX_UNPACKED = 256 * MIB
FIRST_PART = ".001"


def pack(file: File) -> list[File]:
    """The file itself, or else a zip of it, or else that zip in numbered parts."""
    if len(file.data) <= MAX_FILE:
        return [file]
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr(file.name, file.data)
    data, name = buffer.getvalue(), f"{file.name}.zip"
    if len(data) <= MAX_FILE:
        return [File(name, data)]
    starts = range(0, len(data), MAX_FILE)
    return [File(f"{name}.{part:03}", data[start : start + MAX_FILE]) for part, start in enumerate(starts, 1)]


def unpack(data: bytes, most: int = MAX_UNPACKED) -> bytes:
    if data.startswith(b"PK"):
        try:
            with ZipFile(BytesIO(data)) as zipped, zipped.open(zipped.namelist()[0]) as file:
                data = file.read(most + 1)
        except (
            BadZipFile,
            EOFError,
            IndexError,
            OSError,
            RuntimeError,
            ValueError,
            lzma.LZMAError,
            zlib.error,
        ) as error:
            raise Malformed(say("export-zip-broken")) from error
    if len(data) > most:
        raise Malformed(say("file-too-big", most=most // 1024))
    return data


def load(path: Path) -> bytes:
    """An export on disk, however it was packed. Given a first part, it finds the others beside it."""
    parts = [path]
    if path.suffix == FIRST_PART:
        parts += takewhile(Path.exists, (path.with_suffix(f".{part:03}") for part in count(2)))
    data = b""
    try:
        for part in parts:
            with part.open("rb") as file:
                data += file.read(MAX_UNPACKED + 1 - len(data))
    except OSError as error:
        raise Malformed(say("file-unreadable", text=str(path), name=error.strerror or "")) from error
    return unpack(data)
