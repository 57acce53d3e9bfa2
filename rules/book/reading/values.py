"""Reads the value of one key, of each kind that holds no tables."""

import re
from collections.abc import Mapping
from typing import Any

from rules.book import limits
from rules.book.reading.parts import Mention, Source
from rules.book.reading.vocabulary import meanings, slug, suggestion, words
from rules.core import fields
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.lexicon import Said
from rules.core.names import straight
from rules.core.phrases import say
from rules.core.reading import Reader, line_of, shown
from rules.core.wording import CORE, LANGUAGES
from rules.formula.limits import MAX_NUMBER

LONGEST = {"name": limits.MAX_NAME, "title": 60, "sentence": limits.MAX_SENTENCE, "text": limits.MAX_TEXT}

_BLANK = re.compile(r"\{([^{}]*)\}")
#: Control characters, and those that turn the direction of the text around them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NOTHING = frozenset({"", "none", "nothing", "nessuna", "nessuno", "niente"})


def wrong(key: str, kind: str, raw: object) -> Malformed:
    return Malformed(say("book-wrong-kind", name=key, kind=kind, text=shown(raw)))


def formula(key: str, raw: object) -> Source:
    if not isinstance(raw, str | int | float) or not str(raw).strip():
        raise wrong(key, "formula", raw)
    return Source(re.sub(r"^\s*([+-]?\d+),(\d+)\s*$", r"\1.\2", str(raw)), line_of(key))


def number(key: str, raw: object, *, whole: bool = False) -> Any:
    try:
        return Reader(CORE).value(fields.number("number", -MAX_NUMBER, MAX_NUMBER, 0, whole=whole), raw)
    except Refusal as refusal:
        if isinstance(refusal, Ambiguous):
            raise Ambiguous(say("book-thousands", text=shown(raw))) from refusal
        raise wrong(key, "whole" if whole else "number", raw) from refusal


def flag(key: str, raw: object) -> bool:
    try:
        return Reader(CORE).value(fields.flag("flag"), raw) is True
    except Refusal as refusal:
        raise wrong(key, "flag", raw) from refusal


def one_of(key: str, raw: object, known: str) -> str:
    found = meanings(known).get(slug(str(raw)))
    if found is None:
        valid = tuple("/".join(word.spellings[:2]) for word in words(known).values())
        near = suggestion(str(raw), meanings(known))
        raise Malformed(say("book-bad-word", name=key, text=shown(raw), near=near, valid=", ".join(valid)))
    return found


def mention(key: str, raw: object) -> Mention:
    if not isinstance(raw, str | int) or isinstance(raw, bool):
        raise wrong(key, "key", raw)
    return Mention(slug(str(raw)), shown(raw), line_of(key))


def listed(key: str, raw: object) -> list[Any]:
    """A list, or names with commas between them."""
    items = raw if isinstance(raw, list) else raw.split(",") if isinstance(raw, str) else [raw]
    if len(items) > limits.MAX_ENTRIES:
        raise Malformed(say("book-too-many", text=key, most=limits.MAX_ENTRIES))
    return items


def mentions(key: str, raw: object) -> list[Mention]:
    found = {each.key: each for each in (mention(key, item) for item in listed(key, raw))}
    return [each for each in found.values() if each.key not in _NOTHING]


def aliases(key: str, raw: object) -> tuple[str, ...]:
    return tuple(text(key, each, "name") for each in listed(key, raw))


def said(key: str, raw: object, kind: str) -> Said:
    """One text for both languages, or a table with one for each."""
    if not isinstance(raw, Mapping):
        return dict.fromkeys(LANGUAGES, text(key, raw, kind))
    given = {one_of(key, language, "language"): text(key, each, kind) for language, each in raw.items()}
    if not given:
        raise wrong(key, "text", "{}")
    return {language: given.get(language, next(iter(given.values()))) for language in LANGUAGES}


def text(key: str, raw: object, kind: str) -> str:
    if not isinstance(raw, str | int | float) or isinstance(raw, bool):
        raise wrong(key, "text", raw)
    lines = [straight(line) for line in _UNPRINTABLE.sub("", str(raw)).strip().split("\n")]
    tidy = ("\n" if kind == "text" else " ").join(lines)
    if not slug(tidy):
        raise wrong(key, "text", raw)
    if len(tidy) > LONGEST[kind]:
        raise Malformed(say("book-too-long", name=key, most=LONGEST[kind]))
    if kind == "name" and re.search(r"[\[\],;|·]", tidy):
        raise Malformed(say("book-name-has-signs", text=shown(tidy)))
    return _BLANK.sub(_blank, tidy) if kind == "sentence" else tidy


def _blank(found: re.Match[str]) -> str:
    blank = meanings("blank").get(slug(found[1]))
    if blank is None:
        raise Malformed(say("book-bad-blank", text=shown(found[0]), near=suggestion(found[1], meanings("blank"))))
    return f"{{{blank}}}"
