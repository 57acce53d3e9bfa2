"""The JSON export: a journal's exact bytes, with nothing beside them that a verifier could not check."""

import json
from codecs import BOM_UTF8
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rules.core.errors import Malformed
from rules.core.phrases import say

FORMAT = "fato-journal"
VERSION = 1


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


def archive_of(leaves: list[Leaf], head: str) -> Archive:
    return Archive("fato-journal", VERSION, head, leaves)


def write(archive: Archive) -> bytes:
    return msgspec.json.format(msgspec.json.encode(archive), indent=1) + b"\n"


def read(data: bytes) -> Archive:
    """Refuses what is not a whole export. Whether it is a true one is for the verifier to say."""
    try:
        tree = json.loads(data, object_pairs_hook=_without_repeats)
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


def _ends_early(data: bytes) -> bool:
    """Whether it is sound JSON as far as it goes."""
    try:
        msgspec.json.decode(data.removeprefix(BOM_UTF8), type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError) as error:
        return "truncated" in str(error)
    return False


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a repeated key, a person could read one text while the verifier checks another."""
    mapping = dict(pairs)
    if len(mapping) != len(pairs):
        raise ValueError("a key is repeated")
    return mapping
