"""Matching names the way people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Literal

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

_PLAIN = str.maketrans(dict.fromkeys("’‘`´ʼ", "'") | dict.fromkeys("“”«»", '"') | dict.fromkeys("_-–—", " "))
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")
_FIGURES = re.compile(r"\+?\d+")
_LONGEST_REMEMBERED = 200
#: Unicode's names for a letter in fancy dress: ᴛ, 🅣, ø.
_DRESSED = re.compile(r"(?:SMALL CAPITAL|LATIN (?:CAPITAL|SMALL) LETTER) ([A-Z])(?: WITH .*)?$")
#: What makers of small capitals use for the two that Unicode long lacked.
_BORROWED = str.maketrans("ǫғ", "qf")
#: A stretch of text that ends before a plain letter where it can, so that no letter is parted from its accents.
_STRETCH = re.compile(r".{1,256}(?=[\x00-\x7f]|\Z)|.{1,256}", re.DOTALL)


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """As `unicodedata.normalize`, whose time grows with the square of a run of accents, but in linear time."""
    if len(text) <= 256 or text.isascii():
        return unicodedata.normalize(form, text)
    return "".join(unicodedata.normalize(form, each) for each in _STRETCH.findall(text))


def fold(text: str) -> str:
    """One spelling for all that differ only in case, accents, quotes or spacing."""
    return _remembered(text) if len(text) <= _LONGEST_REMEMBERED else _fold(text)


def _fold(text: str) -> str:
    letters = normalized("NFKD", text.translate(_PLAIN))
    kept = (char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join("".join(kept).casefold().split())


_remembered = lru_cache(maxsize=4096)(_fold)


@lru_cache(maxsize=1024)
def undecorated(name: str) -> tuple[str, ...]:
    """A name's words in plain letters, without small capitals, ornaments, or an apostrophe for an accent."""
    letters = (_plain_letter(char) for char in fold(name.translate(_BORROWED)))
    return tuple("".join(letters).split())


def _plain_letter(char: str) -> str:
    if not char.isascii() and (dressed := _DRESSED.search(unicodedata.name(char, ""))):
        return dressed[1].lower()
    return char if char.isalnum() else " "


def called(text: str, names: Mapping[str, str]) -> list[str]:
    """The keys of the names that `text` fits best: as written, else undecorated, else as some words of the name."""
    exact, typed = fold(text), undecorated(text[:_LONGEST_REMEMBERED])
    plain = {key: undecorated(name) for key, name in names.items()} if typed else {}
    return (
        [key for key, name in names.items() if fold(name) == exact]
        or [key for key, words in plain.items() if "".join(words) == "".join(typed)]
        or [key for key, words in plain.items() if set(typed) <= set(words) and max(map(len, typed)) > 2]
    )


def straight(text: str) -> str:
    """A name as it was typed, before a word processor curled its quotes and lengthened its dashes."""
    return normalized("NFC", " ".join(text.translate(_STRAIGHT).split()))


def nearest(text: str, names: Iterable[str], likeness: int = 60) -> str | None:
    """The name most like `text`, if any is at least `likeness` in 100 alike."""
    found = process.extract_iter(text[:100], list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=likeness)
    return max(found, key=itemgetter(1), default=(None,))[0]


def fewest_slips(text: str, names: Sequence[str], most: int, form: Callable[[str], str] | None = None) -> str | None:
    """The name that the fewest changed or swapped letters make of `text`, if `most` are enough."""
    found = process.extract_iter(text, names, scorer=OSA.distance, processor=form, score_cutoff=most)
    return min(found, key=itemgetter(1), default=(None,))[0]


def one_slip_from(text: str, names: Iterable[str]) -> str | None:
    """A name that differs from `text` by one letter, or by two swapped. Another number is another name."""
    alike = [each for each in names if _FIGURES.findall(each) == _FIGURES.findall(text)]
    return fewest_slips(text, alike, 1, fold)
