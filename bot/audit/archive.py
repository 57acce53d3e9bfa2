"""The JSON export: a journal's exact bytes, with nothing beside them that a verifier could not check."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable
from io import BytesIO
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rules.core.errors import Malformed
from rules.core.phrases import say

FORMAT = "fato-journal"
VERSION = 1
#: A file up to this size is parsed whole. Parsed whole, a larger one could take thirty times its size in memory.
_SMALL = 1024 * 1024
#: No export that the bot writes has more entries, a heavier entry, or fewer bytes for each list or table in it.
MOST_ENTRIES, MOST_ENTRY_BYTES, BYTES_A_BRACKET = 200_000, 4 * 1024 * 1024, 12


class Content(Struct, forbid_unknown_fields=True):
    salt: str
    content: str


class Leaf(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One entry. `body` is the text that was hashed, and `withheld` names the seals that were left shut."""

    hash: str
    body: str
    enclosed: dict[str, Content] = {}
    withheld: list[str] = []


class Archive(Struct, forbid_unknown_fields=True):
    format: Literal["fato-journal"]
    version: int
    head: str
    entries: list[Leaf]


class _Anything(Struct, gc=False):
    """An entry that is counted and not kept."""


class _Counted(Struct):
    entries: list[_Anything] = []


class _Unparsed(Struct):
    entries: msgspec.Raw = msgspec.Raw(b"[]")


def archive_of(leaves: list[Leaf], head: str) -> Archive:
    return Archive("fato-journal", VERSION, head, leaves)


def write(archive: Archive) -> bytes:
    return written(archive.entries, archive.head)


def written(leaves: Iterable[Leaf], head: str) -> bytes:
    """An entry at a time, so that only the file itself is in memory."""
    start, end = _indented(archive_of([], head)).split(b"[]")
    file = BytesIO()
    file.write(start + b"[")
    for place, leaf in enumerate(leaves):
        file.write((b",\n  " if place else b"\n  ") + _indented(leaf).replace(b"\n", b"\n  "))
    file.write(b"\n ]" + end + b"\n")
    return file.getvalue()


def _indented(value: Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1)


def read(data: bytes) -> Archive:
    """Refuses what is not a whole export. Whether it is a true one is for the verifier to say."""
    try:
        tree = _parsed(data) if len(data) <= _SMALL else _parsed_by_entry(data)
    except (ValueError, RecursionError) as error:
        begun = FORMAT.encode() in data[:200]
        cut = begun and _ends_early(data)
        raise Malformed(say("export-cut-short" if cut else "export-damaged" if begun else "not-an-export")) from error
    if not isinstance(tree, dict) or tree.get("format") != FORMAT:
        raise Malformed(say("not-an-export"))
    if isinstance(tree.get("version"), int) and tree["version"] != VERSION:
        raise Malformed(say("export-other-version"))
    try:
        return msgspec.convert(tree, Archive)
    except ValueError as error:
        raise Malformed(say("export-misshapen", text=str(error)[:200])) from error


def _parsed(data: bytes) -> Any:
    return json.loads(data, object_pairs_hook=without_repeats)


def _parsed_by_entry(data: bytes) -> Any:
    """Sizes up each part before parsing it, so that memory stays near the file's own size."""
    if (encoding := json.detect_encoding(data)) != "utf-8":
        data = data.decode(encoding).encode()
    if FORMAT.encode() not in data:
        return None
    if data.count(b"[") + data.count(b"{") > len(data) // BYTES_A_BRACKET:
        raise Malformed(say("export-too-dense"))
    if len(msgspec.json.decode(data, type=_Counted).entries) > MOST_ENTRIES:
        raise Malformed(say("export-too-dense"))
    listed = msgspec.json.decode(data, type=_Unparsed).entries
    entries = msgspec.json.decode(listed, type=list[msgspec.Raw])
    if len(data) - len(listed) > _SMALL or any(len(each) > MOST_ENTRY_BYTES for each in entries):
        raise Malformed(say("export-too-dense"))
    start = data.find(listed)
    tree = _parsed(data[:start] + b"[]" + data[start + len(listed) :] if entries else data)
    return tree | {"entries": [_leaf(each) for each in entries]} if "entries" in tree else tree


def _leaf(entry: msgspec.Raw) -> Leaf:
    try:
        return msgspec.convert(_parsed(bytes(entry)), Leaf)
    except msgspec.ValidationError as error:
        raise Malformed(say("export-misshapen", text=str(error)[:200])) from error


def _ends_early(data: bytes) -> bool:
    """Whether it is sound JSON as far as it goes."""
    try:
        msgspec.json.decode(data.removeprefix(BOM_UTF8), type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError) as error:
        return "truncated" in str(error)
    return False


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a repeated key, a person could read one text while the verifier checks another."""
    mapping = dict(pairs)
    if len(mapping) != len(pairs):
        raise ValueError("a key is repeated")
    return mapping
