"""Fits an export within Discord's limit on a file, and opens it again."""

import lzma
import zlib
from io import BytesIO
from itertools import count, takewhile
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.model.message import File
from rules.core.errors import Malformed
from rules.core.phrases import say

MIB = 1024 * 1024
#: Discord's limit, less room for the rest of the request.
MAX_FILE = 10 * MIB - 64 * 1024
MAX_UNPACKED = 256 * MIB
MOST_FILES = 1000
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
            # Each file in a zip costs memory before any is read.
            if data.count(b"PK\x01\x02") > MOST_FILES:
                raise BadZipFile
            with ZipFile(BytesIO(data)) as zipped, zipped.open(zipped.namelist()[0]) as file:
                # Other methods cannot be unpacked a little at a time.
                if zipped.infolist()[0].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise BadZipFile
                _check_size(zipped.infolist()[0].file_size, most)
                data = _read(file, most + 1)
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
    _check_size(len(data), most)
    return data


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Malformed(say("file-too-big", most=most // 1024))


def _read(file: IO[bytes], most: int) -> bytes:
    """A little at a time, so that other threads get their turn."""
    read = BytesIO()
    while piece := file.read(min(MIB, most - read.tell())):
        read.write(piece)
    return read.getvalue()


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
