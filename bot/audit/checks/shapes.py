"""Finds what a reader of JSON would see and the verifier would not: a key that is unknown, or repeated."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from bot.audit.archive import without_repeats


def stray_key(text: bytes, value: object) -> str | None:
    """The first key in the text that its decoded value has no place for. Raises ValueError for a repeated one."""
    if msgspec.json.encode(value) == text:
        return None
    return next(_strays(json.loads(text, object_pairs_hook=without_repeats), value), None)


@lru_cache(maxsize=512)
def members(shape: type[Struct]) -> dict[str, str]:
    """Each field's attribute, by its key in JSON."""
    return dict(zip(shape.__struct_encode_fields__, shape.__struct_fields__, strict=True))


def _strays(tree: Any, value: Any) -> Iterator[str]:
    if isinstance(value, Struct) and isinstance(tree, dict):
        known = members(type(value))
        yield from (key for key in tree if key not in known and key != value.__struct_config__.tag_field)
        pairs = [(inner, getattr(value, known[key])) for key, inner in tree.items() if key in known]
    elif isinstance(value, dict):
        pairs = list(zip(tree.values(), value.values(), strict=False))
    elif isinstance(tree, list):
        inside = msgspec.structs.astuple(value) if isinstance(value, Struct) else value
        yield from (str(place) for place in range(len(inside), len(tree)))
        pairs = list(zip(tree, inside, strict=False))
    else:
        return
    for inner, its_value in pairs:
        if isinstance(inner, dict | list):
            yield from _strays(inner, its_value)
