"""Reads a file's tables into parts, and notes every unknown key and every value of the wrong kind."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rules.book import limits
from rules.book.reading import values
from rules.book.reading.parts import Part, Source
from rules.book.reading.vocabulary import Shape, Word, shape, slug, suggestion
from rules.core.errors import Ambiguous, Malformed
from rules.core.names import one_slip_from, straight
from rules.core.phrases import say
from rules.core.reading import Key, Problems, at_line, line_of, shown

_RANGE = re.compile(r"\s*(?:da |from )?([+-]?[\d.,]*\d)\s*(?:\.\.+|[-–…]|a|to)\s*([+-]?\d[\d.,]*)\s*")
_PLAIN: dict[str, Callable[[str, object], Any]] = {
    "formula": values.formula,
    "number": values.number,
    "whole": lambda key, raw: values.number(key, raw, whole=True),
    "flag": values.flag,
    "key": values.mention,
    "keys": values.mentions,
    "aliases": values.aliases,
    "any": lambda key, raw: raw,
    "formulas": lambda key, raw: [values.formula(key, each) for each in _as_list(key, raw)],
}


def read(data: Mapping[str, Any], problems: Problems) -> Part:
    """A file of a later format is refused at once, since its other problems would mislead."""
    for key, raw in data.items():
        if slug(key) in shape("file").keys["format"].spellings and str(raw).strip() != str(limits.FORMAT):
            raise Malformed(*at_line(line_of(key), [say("book-other-format", text=shown(raw), most=limits.FORMAT)]))
    return _Reading(problems).table("file", Key("", 1), data)


def _as_list(key: str, raw: object, most: int = limits.MAX_EFFECTS) -> list[Any]:
    items = raw if isinstance(raw, list) else [raw]
    if len(items) > most:
        raise Malformed(say("book-too-many", text=key, most=most))
    return items


def _spelt_out(name: str, key: str, raw: object) -> Mapping[str, Any]:
    """The table that a short form stands for."""
    known, line = shape(name), line_of(key)
    if isinstance(raw, Mapping):
        is_translated = known.short == "text" and raw and set(map(slug, raw)) <= {"it", "en"}
        return {Key("text", line): raw} if is_translated else raw
    if "min" in known.keys and (bounds := _bounds(raw)):
        return {Key("min", line): bounds[0], Key("max", line): bounds[1]}
    if known.rest == "row" and isinstance(raw, list) and all(isinstance(each, str) for each in raw):
        return {Key(each, line): {} for each in raw}
    if not known.short:
        raise values.wrong(key, "table", raw)
    return {Key(known.short, line): raw}


def _bounds(raw: object) -> tuple[object, object] | None:
    if isinstance(raw, list) and len(raw) == 2 and not any(re.search(r"[^\W\d]", str(each)) for each in raw):
        return raw[0], raw[1]
    found = _RANGE.fullmatch(raw) if isinstance(raw, str) and len(raw) < limits.MAX_NAME else None
    return (found[1], found[2]) if found else None


def _unknown(text: str, known: Shape) -> Malformed:
    """Names the key that was probably meant, or else where this one would be right."""
    sections = [word for word in shape("file").keys.values() if word.kind in ("named", "table")]
    homes = [word for word in sections if slug(text) in shape(word.of).by_spelling]
    if one_slip_from(text, known.by_spelling) or not (homes or slug(text) in shape("file").by_spelling):
        return Malformed(say("book-unknown-key", text=shown(text), near=suggestion(text, known.by_spelling)))
    english, italian = (", ".join(f"[{word.said(language)}]" for word in homes) for language in ("en", "it"))
    place = "top" if not homes or slug(text) in ("title", "titolo") else "other"
    return Malformed(say("book-misplaced", text=shown(text), place=place, english=english, italian=italian))


class _Reading:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def table(self, name: str, key: str, raw: object) -> Part:
        """One that cannot be read comes back empty, so that whatever names it is not blamed too."""
        part = Part(slug(key), straight(key), line_of(key))
        with self.problems.at(line_of(key)):
            entries = _spelt_out(name, key, raw)
            self.must_be_few(key, entries)
            for text, value in entries.items():
                with self.problems.at(line_of(text)):
                    self.entry(part, shape(name), text, value)
        return part

    def entry(self, part: Part, known: Shape, text: str, raw: object) -> None:
        word = known.by_spelling.get(slug(text))
        if word and known.rest == "row" and isinstance(raw, Mapping) and word.kind not in values.LONGEST:
            word = None
        if word is None:
            return self.own_entry(part, known, text, raw)
        if word.key in part.lines:
            raise Ambiguous(say("book-repeated", text=shown(text), at=str(part.lines[word.key])))
        part.lines[word.key] = line_of(text)
        part.given[word.key] = self.value(word, text, raw)
        return None

    def own_entry(self, part: Part, known: Shape, text: str, raw: object) -> None:
        """Under a name that is the author's: a row, a row's field, a preset's score or a table's cell."""
        if not known.rest:
            raise _unknown(text, known)
        if known.rest in ("cells", "any"):
            part.rest[text] = self.cells(text, raw) if known.rest == "cells" else raw
            return
        is_table = isinstance(raw, Mapping | list)
        near = one_slip_from(text, known.by_spelling) if len(text) > 4 else None
        if known.rest == "cell" and is_table:
            raise Malformed(say("book-unknown-key", text=shown(text), near=suggestion(text, known.by_spelling)))
        if known.rest == "row" and near and not is_table:
            raise Malformed(say("book-unknown-key", text=shown(text), near=near))
        key = self.new_name(text, part.rest, digits=known.rest == "row")
        part.rest[key] = self.table("row", text, raw) if known.rest == "row" else values.formula(text, raw)

    def cells(self, key: str, raw: object) -> Source | Part:
        return self.table("table", key, raw) if isinstance(raw, Mapping) else values.formula(key, raw)

    def value(self, word: Word, key: str, raw: object) -> Any:
        match word.kind:
            case "table":
                return self.table(word.of, key, raw)
            case "tables":
                return [self.table(word.of, _first_key(key, each), each) for each in _as_list(key, raw)]
            case "named":
                return dict(self.named(key, raw, lambda text, each: self.table(word.of, text, each)))
            case "amounts":
                return dict(self.named(key, raw, values.formula))
            case "one":
                return values.one_of(key, raw, word.of)
        return values.said(key, raw, word.kind) if word.kind in values.LONGEST else _PLAIN[word.kind](key, raw)

    def named(self, key: str, raw: object, read_one: Callable[[str, object], Any]) -> Iterator[tuple[str, Any]]:
        if not isinstance(raw, Mapping):
            raise values.wrong(key, "named", raw)
        self.must_be_few(key, raw)
        seen: dict[str, Any] = {}
        for text, each in raw.items():
            with self.problems.at(line_of(text)):
                name = self.new_name(text, seen)
                seen[name] = read_one(text, each)
        yield from seen.items()

    def new_name(self, text: str, taken: Mapping[str, Any], *, digits: bool = False) -> str:
        key = slug(text)
        if not re.fullmatch(r"[a-z0-9_]+", key) or len(key) > limits.MAX_KEY or not (digits or key[0].isalpha()):
            raise Malformed(say("book-bad-name", text=shown(text), most=limits.MAX_KEY))
        values.text(text, text.replace("\N{ZERO WIDTH SPACE}", ""), "name")
        if key in taken:
            raise Ambiguous(say("book-repeated", text=shown(text), at=str(taken[key].line)))
        return key

    def must_be_few(self, key: str, entries: Mapping[str, Any]) -> None:
        if len(entries) > limits.MAX_ENTRIES:
            raise Malformed(say("book-too-many", text=key, most=limits.MAX_ENTRIES))


def _first_key(key: str, raw: object) -> Key:
    """A table in a list has no name, and is blamed at its first key's line."""
    return Key(key, line_of(next(iter(raw), key) if isinstance(raw, Mapping) else key))
