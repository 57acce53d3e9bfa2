"""The JSON Schema of a rulebook file, for editors. It knows the keys in both languages, and nothing of formulas."""

from typing import Any

from rules.book import limits
from rules.book.reading.values import LONGEST
from rules.book.reading.vocabulary import ACCENTED, Word, published, shape, words

Schema = dict[str, Any]

_NAME: Schema = {"type": ["string", "integer"]}
_KINDS: dict[str, Schema] = {
    "formula": {"type": ["string", "number", "boolean"], "maxLength": limits.MAX_FORMULA},
    "whole": {"type": "integer"},
    "number": {"type": "number"},
    "flag": {"type": "boolean"},
    "key": _NAME,
    "any": {"type": ["string", "number", "boolean", "array"]},
    **{kind: {"anyOf": [_NAME, {"type": "array", "items": _NAME}]} for kind in ("keys", "aliases")},
}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _one_or_more(one: Schema) -> Schema:
    return {"anyOf": [one, {"type": "array", "items": one}]}


def _named(each: Schema) -> Schema:
    return {"type": "object", "additionalProperties": each, "maxProperties": limits.MAX_ENTRIES}


def _text(longest: int) -> Schema:
    text = {"type": "string", "maxLength": longest}
    return {"anyOf": [text, {"type": "object", "properties": {"it": text, "en": text}, "additionalProperties": False}]}


def _value(word: Word) -> Schema:
    match word.kind:
        case "table":
            return _ref(word.of)
        case "tables":
            return _one_or_more(_ref(word.of))
        case "named":
            return _named(_ref(word.of))
        case "amounts":
            return _named(_ref("a-formula"))
        case "formulas":
            return _one_or_more(_ref("a-formula"))
        case "one":
            return _ref(f"one-{word.of}")
    return _ref(f"a-{word.kind}")


def _shape(name: str) -> Schema:
    known = shape(name)
    properties: dict[str, Schema] = {}
    for spelling, word in known.by_spelling.items():
        value = _value(word)
        is_also_a_row = known.rest == "row" and word.kind not in LONGEST
        meaning = word.meaning["it" if spelling == word.italian != word.key else "en"]
        entry = {"description": meaning, **({"anyOf": [value, _ref("row")]} if is_also_a_row else {"allOf": [value]})}
        properties |= dict.fromkeys((spelling, ACCENTED.get(spelling, spelling)), entry)
    cell, cells = _ref("a-formula"), {"anyOf": [_ref("a-formula"), _ref("table")]}
    rest = {"": False, "row": _ref("row"), "cell": cell, "cells": cells, "any": _ref("a-any")}[known.rest]
    table = {"type": "object", "properties": dict(sorted(properties.items())), "additionalProperties": rest}
    short = [_value(known.keys[known.short])] if known.short else []
    short += [{"type": "array", "items": {"type": "string"}}] if known.rest == "row" else []
    return {"anyOf": [table, *short]} if short else table


def _spellings(name: str) -> list[str]:
    found = [spelling for word in words(name).values() for spelling in word.spellings]
    return sorted({each for spelling in found for each in (spelling, spelling.replace("_", " "))})


def json_schema() -> Schema:
    shapes = [name for name in published()["shapes"] if name != "file"]
    used = {word.of for name in ("file", *shapes) for word in shape(name).keys.values()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A Fato rulebook, format {limits.FORMAT}",
        **_shape("file"),
        "definitions": {
            **{name: _shape(name) for name in shapes if name in used or name == "row"},
            **{f"one-{name}": {"enum": _spellings(name)} for name in published()["words"] if name in used},
            **{f"a-{kind}": each for kind, each in _KINDS.items()},
            **{f"a-{kind}": _text(longest) for kind, longest in LONGEST.items()},
        },
    }
