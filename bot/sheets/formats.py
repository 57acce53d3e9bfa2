"""Tells a sheet's format from its name or its looks, and reads the two that nest: TOML and JSON."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from bot import syntax, textfiles
from bot.errors import refuse
from bot.sheets import forum, grids, markup, workbook
from bot.sheets.document import MAX_CHARACTERS, MAX_ENTRIES, Document, Item, as_text, is_called
from bot.sheets.vocabulary import Vocabulary
from rules.core.reading import Key, line_of

_TOML = re.compile(r"^\[\[[^\[\]\n]++\]\]|^[\w ]{1,40}= ?[\"\[](?!/?\w++\])", re.MULTILINE)


def parse(content: str | bytes, filename: str, vocabulary: Vocabulary) -> Document:
    """Reads pasted text, or a file's bytes."""
    if isinstance(content, bytes) and workbook.is_one(content):
        textfiles.check_size(len(content))
        document = workbook.parse(content, vocabulary)
    else:
        text = textfiles.decode(content) if isinstance(content, bytes) else content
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
    if suffix == ".json" or re.match(r"\s*+(?://.*+\s*+)?\[?\s*+\{\s*+[\"“}/]", text):
        return _nested(syntax.json_data(text), vocabulary)
    if suffix == ".toml" or _looks_like_toml(text):
        return _titled_toml(text, vocabulary)
    if delimiter := grids.delimiter_of(text, vocabulary, certain=suffix in (".csv", ".tsv")):
        return grids.parse(text, delimiter, vocabulary)
    return forum.parse(text, vocabulary)


def _looks_like_toml(text: str) -> bool:
    """A forum's text may have the odd `[[heading]]` or `Motto = "…"` too."""
    assigned, labelled = (len(re.findall(rf"^[^\n=:]{{1,40}}+{sign}", text, re.MULTILINE)) for sign in "=:")
    return assigned > labelled and _TOML.search(text) is not None


def _titled_toml(text: str, vocabulary: Vocabulary) -> Document:
    first, gap, rest = text.partition("\n")
    if not re.fullmatch(r"[^\W\d][^=:#\[\d]*", first):
        return _nested(syntax.toml(text), vocabulary)
    document = _nested(syntax.toml(gap + rest), vocabulary)
    document.leave_out("title", first, 1)
    return document


def _nested(data: Any, vocabulary: Vocabulary) -> Document:
    """One character, a list of them, or such a list beside keys that hold for all."""
    shared: dict[str, Any] = {}
    if isinstance(data, dict) and (lists := [key for key in data if is_called(key, "characters")]):
        shared, data = {key: value for key, value in data.items() if key != lists[0]}, data[lists[0]]
    characters = data if isinstance(data, list) else [data]
    if not all(isinstance(each, dict) for each in characters):
        refuse("sheet-is-empty")
    if len(characters) > MAX_CHARACTERS:
        refuse("sheet-too-many", most=MAX_CHARACTERS)
    document, common = Document(), list[Item]()
    for item in _items(shared, vocabulary):
        label = vocabulary.label(item.key)
        if label and label.kind in ("field", "own") and not label.is_story:
            common.append(item)
        else:
            document.leave_out("title", item.written, item.line)
    if len(common) * len(characters) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    document.records = [[*common, *_items(each, vocabulary)] for each in characters]
    return document


def _items(table: dict[str, Any], vocabulary: Vocabulary, under: str = "") -> Iterator[Item]:
    """Fields may be grouped. `under` is a group that is not the sheet's own, whose keys may be someone else's."""
    for written, value in table.items():
        key, line = Key(markup.inline(written), line_of(written)), line_of(written)
        label = vocabulary.label(key)
        if not isinstance(value, dict) or (label and label.field and label.takes != "many"):
            text = f"{under}{key}: {as_text(value)}" if under else ""
            yield Item(key, value, line, text, is_loose=bool(under))
        elif label and (label.kind in ("heading", "gear", "field") or label.is_name):
            yield from _items(value, vocabulary, under)
        else:
            yield from _items(value, vocabulary, f"{under}{key[:40]} › ")
