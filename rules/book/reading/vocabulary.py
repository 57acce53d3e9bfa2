"""The format's keys and words in both languages, from `format.toml`."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rules.core.lexicon import Said
from rules.core.names import fold, nearest

FOLDER = Path(__file__).parent.parent
#: The spellings that Italians give these keys, with their accents.
ACCENTED = {"intensita": "intensità", "difficolta": "difficoltà", "finche": "finché", "parita": "parità"}


class Word(NamedTuple):
    key: str
    italian: str
    others: tuple[str, ...]
    meaning: Said
    #: What a key takes: a kind, and for some kinds a shape or a set of words.
    kind: str = ""
    of: str = ""

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.key, self.italian, *self.others)))

    def said(self, language: str) -> str:
        return self.italian if language == "it" else self.key


class Shape(NamedTuple):
    """One kind of TOML table."""

    keys: dict[str, Word]
    by_spelling: dict[str, Word]
    #: The key that a lone value stands for.
    short: str
    #: What any other key holds, if it may have others.
    rest: str


def slug(text: str) -> str:
    """A name as formulas spell it: `Palla di Fuoco` is `palla_di_fuoco`."""
    return re.sub(r"[\W_]+", "_", fold(text).replace("+", " plus ")).strip("_")


def suggestion(text: str, names: Iterable[str]) -> str:
    return nearest(text, sorted(names)) or ""


@cache
def published() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "format.toml").read_text(encoding="utf-8"))


def _word(key: str, entry: list[str]) -> Word:
    *takes, italian, others, english_meaning, italian_meaning = entry
    spellings = tuple(filter(None, others.split(", ")))
    return Word(key, italian, spellings, {"en": english_meaning, "it": italian_meaning}, *"".join(takes).split())


def _by_spelling(known: Mapping[str, Word]) -> dict[str, Word]:
    """A word's own two names beat another's further spellings."""
    found = {spelling: word for word in known.values() for spelling in word.others}
    return found | {spelling: word for word in known.values() for spelling in (word.key, word.italian)}


@cache
def shape(name: str) -> Shape:
    entry = published()["shapes"][name]
    keys = {key: word for borrowed in entry.get("has", ()) for key, word in shape(borrowed).keys.items()}
    keys |= {key: _word(key, each) for key, each in entry["keys"].items()}
    return Shape(keys, _by_spelling(keys), entry.get("short", ""), entry.get("rest", ""))


@cache
def words(name: str) -> dict[str, Word]:
    return {key: _word(key, entry) for key, entry in published()["words"][name].items()}


@cache
def meanings(name: str) -> dict[str, str]:
    """The key that each spelling in a set of words stands for."""
    return {spelling: word.key for spelling, word in _by_spelling(words(name)).items()}
