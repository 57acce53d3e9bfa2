"""Tells a sheet's format from its name or its looks, and reads the two that nest: TOML and JSON."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from bot import syntax
from bot.errors import refuse
from bot.sheets import forum, grids
from bot.sheets.document import MAX_CHARACTERS, MAX_ENTRIES, Document, Vocabulary, is_called
from rules.core.reading import Entry, line_of


def parse(text: str, filename: str, vocabulary: Vocabulary) -> Document:
    if text.count("\n") > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    document = _parse(syntax.unfenced(text), PurePath(filename).suffix.lower(), vocabulary)
    document.records = [each for each in document.records if each]
    if len(document.records) > MAX_CHARACTERS:
        refuse("sheet-too-many", most=MAX_CHARACTERS)
    if sum(map(len, document.records)) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    return document if document.records else refuse("sheet-is-empty")


def _parse(text: str, suffix: str, vocabulary: Vocabulary) -> Document:
    if suffix == ".json" or re.match(r"\s*+\[?\s*+\{", text):
        return _nested(syntax.json_data(text))
    if suffix == ".toml" or re.search(r"^\[\[[^\[\]\n]+\]\]|^[\w ]{1,40}= ?[\"\[](?!/?\w+\])", text, re.MULTILINE):
        return _titled_toml(text)
    if delimiter := grids.delimiter_of(text, vocabulary, certain=suffix in (".csv", ".tsv")):
        return grids.parse(text, delimiter, vocabulary)
    return forum.parse(text, vocabulary)


def _titled_toml(text: str) -> Document:
    first, gap, rest = text.partition("\n")
    if not re.fullmatch(r"[^\W\d][^=:#\[\d]*", first):
        return _nested(syntax.toml(text))
    document = _nested(syntax.toml(gap + rest))
    document.skipped[1] = first
    return document


def _nested(data: Any) -> Document:
    """One character, a list of them, or such a list beside keys that hold for all."""
    shared: list[Entry] = []
    if isinstance(data, dict) and (lists := [key for key in data if is_called(key, "characters")]):
        shared = list(_entries({key: value for key, value in data.items() if key != lists[0]}))
        data = data[lists[0]]
    characters = data if isinstance(data, list) else [data]
    if not all(isinstance(each, dict) for each in characters):
        refuse("sheet-is-empty")
    if len(characters) > MAX_CHARACTERS:
        refuse("sheet-too-many", most=MAX_CHARACTERS)
    return Document([[*shared, *_entries(each)] for each in characters])


def _entries(table: dict[str, Any]) -> Iterator[Entry]:
    """Fields may be grouped under headings such as `[stats]`."""
    for key, value in table.items():
        if isinstance(value, dict) and is_called(key, "heading"):
            yield from _entries(value)
        else:
            yield Entry(key, value, line_of(key))
