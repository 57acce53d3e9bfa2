"""Italian and English words, and what each does in a sentence. The lists are in `words/`."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.names import fold

T = TypeVar("T")
Words = tuple[str, ...]

#: What each body part or blow is a part or a kind of.
WITHIN = {
    **dict.fromkeys(("face", "neck"), "head"),
    **dict.fromkeys(("chest", "belly", "flank"), "torso"),
    **dict.fromkeys(("shoulder", "hand"), "arm"),
    "foot": "leg",
    "rising": "cut",
}

#: The sections of a word list that name concepts, with the roles of their words.
_SECTIONS = {"parts": ("part",), "blows": ("blow",), "maims": ("part", "strike", "maim")}

_TOKEN = re.compile(
    r"(?:(?<![\w+-])[+\-−])?\d+(?:[.,]\d+)?"
    # Only its apostrophe tells the Italian “all’” from the English word.
    r"|(?i:all)['’]|[^\W\d_]+"
    r"|[,;:.!?|/+&=\n—–()\[\]→>·•]|(?<!\S)-(?!\S)"
)
_FIGURE = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{1,2})?", re.ASCII)
_ADVERB = re.compile(r".{4,}(?:mente|ly)")
_SHORTEST_STEM = 3
#: Other words than the same letters with no accent.
_ACCENTED = frozenset({"è", "là", "lì", "sì", "né", "dà"})
_PUNCTUATION = dict.fromkeys(".!?;\n", "stop") | dict.fromkeys(":=", "colon")


class Token(NamedTuple):
    word: str
    start: int
    end: int


class Sense(NamedTuple):
    """What a word or a set phrase is to the language."""

    roles: frozenset[str] = frozenset()
    #: The body part or blow that it names.
    concept: str = ""
    number: float | None = None


class Table(Generic[T]):
    """Phrases, looked up by the longest that starts at a word."""

    def __init__(self, entries: Mapping[Words, T]) -> None:
        self.entries = entries
        self._longest: dict[str, int] = {}
        for words in entries:
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))
        #: The first words of all the entries, and the first two of those that have more than one.
        self.openers = self._longest.keys()
        self.pairs = frozenset(words[:2] for words in entries if words[1:])

    def length_at(self, words: Sequence[str], at: int) -> int:
        most = min(self._longest.get(words[at], 0), len(words) - at)
        return next((size for size in range(most, 0, -1) if tuple(words[at : at + size]) in self.entries), 0)


class Span(Struct, frozen=True):
    """A word or a set phrase, where it stands in a text."""

    words: Words
    text: str
    start: int
    end: int
    roles: frozenset[str] = frozenset()
    concept: str = ""
    number: float | None = None
    #: `left` or `right`, for a body part.
    side: str = ""

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def capital(self) -> bool:
        return self.text[:1].isupper()


#: Stands before the first word and after the last.
EDGE = Span(("\n",), "", 0, 0, frozenset({"stop"}))


def tokens(text: str) -> list[Token]:
    return [Token(_word(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


@lru_cache(maxsize=8192)
def _word(text: str) -> str:
    if text.lower() in _ACCENTED:
        return text.lower()
    return fold(text) if text[0].isalpha() else text.replace("−", "-")


@lru_cache(maxsize=8192)
def words_of(phrase: str) -> Words:
    return tuple(each.word for each in tokens(phrase))


def _listed(text: str) -> list[str]:
    return [" ".join(each.split()) for each in text.split(",")]


@cache
def _files() -> list[dict[str, Any]]:
    return [tomllib.loads(file.read_text("utf-8")) for file in sorted(Path(__file__).parent.glob("words/*.toml"))]


@cache
def synonyms() -> dict[str, list[Words]]:
    """The ways to say each common move and unit."""
    groups: dict[str, list[Words]] = defaultdict(list)
    for data in _files():
        for group, listed in data["synonyms"].items():
            groups[group] += map(words_of, _listed(listed))
    return dict(groups)


def _numbers(data: Mapping[str, Any]) -> Iterator[tuple[str, float]]:
    small, tens = _listed(data["small"]), _listed(data["tens"])
    yield from ((word, number) for number, word in enumerate(small))
    for index, ten in enumerate(tens):
        yield ten, 20 + 10 * index
        for unit, word in enumerate(small[1:10], 1):
            # Twenty one, ventidue, and ventuno with its vowel dropped.
            for joined in (f"{ten} {word}", ten + word, ten[:-1] + word):
                yield joined, 20 + 10 * index + unit
    yield from data["other"].items()


def _entries(data: Mapping[str, Any]) -> Iterator[tuple[str, Sense]]:
    for role, listed in (*data["roles"].items(), *data["synonyms"].items()):
        yield from ((each, Sense(frozenset({role}))) for each in _listed(listed))
    for section, roles in _SECTIONS.items():
        for concept, listed in data[section].items():
            yield from ((each, Sense(frozenset(roles), concept)) for each in _listed(listed))
    yield from ((word, Sense(number=number)) for word, number in _numbers(data["numbers"]))


def _merged(first: Sense, second: Sense) -> Sense:
    number = second.number if first.number is None else first.number
    return Sense(first.roles | second.roles, first.concept or second.concept, number)


@cache
def _language() -> tuple[Table[Sense], dict[str, Sense]]:
    """The whole words and phrases, and the stems."""
    whole: dict[Words, Sense] = {}
    stems: dict[str, Sense] = {}
    for text, sense in (entry for data in _files() for entry in _entries(data)):
        if text.endswith("*"):
            stems[fold(text[:-1])] = _merged(stems.get(fold(text[:-1]), Sense()), sense)
        else:
            whole[words_of(text)] = _merged(whole.get(words_of(text), Sense()), sense)
    return Table(whole), stems


@lru_cache(maxsize=8192)
def sense_of(words: Words) -> Sense:
    (table, stems), word = _language(), words[0]
    if words in table.entries or len(words) > 1:
        return table.entries.get(words, Sense())
    if _FIGURE.fullmatch(word):
        return Sense(number=float(word.replace(",", ".")))
    if not word[-1:].isalnum():
        return Sense(frozenset({_PUNCTUATION.get(word, "comma")}))
    if _ADVERB.fullmatch(word):
        return Sense(frozenset({"manner"}))
    sizes = range(min(len(word), 12), _SHORTEST_STEM - 1, -1)
    return next((stems[word[:size]] for size in sizes if word[:size] in stems), Sense())


def spans(text: str, *tables: Table[Any]) -> list[Span]:
    """The text in words and set phrases: the longest that the language or one of these tables knows."""
    found, at = list(_TOKEN.finditer(text)), 0
    words, known = [_word(each[0]) for each in found], (_language()[0], *tables)
    pairs = set(pairwise(words))
    phrases = {pair for table in known for pair in pairs & table.pairs}
    made: list[Span] = []
    while at < len(words):
        phrase: Words = (words[at],)
        if tuple(words[at : at + 2]) in phrases:
            phrase = tuple(words[at : at + max(1, *(table.length_at(words, at) for table in known))])
        start, at = found[at].start(), at + len(phrase)
        end = found[at - 1].end()
        made.append(Span(phrase, text[start:end], start, end, *sense_of(phrase)))
    return _with_sides(made, text)


def _with_sides(found: Sequence[Span], text: str) -> list[Span]:
    """Joins “left” or “sinistra” to the body part beside it."""
    made: list[Span] = []
    for span in found:
        last = made[-1] if made else EDGE
        part, side = (last, span) if "part" in last.roles else (span, last)
        if "part" in part.roles and not part.side and side.has("left", "right"):
            which = "left" if side.has("left") else "right"
            made[-1] = replace(part, text=text[last.start : span.end], start=last.start, end=span.end, side=which)
        else:
            made.append(span)
    return made


def lineage(concept: str) -> Words:
    """A body part or blow, then whatever it is within."""
    return (concept, *lineage(WITHIN[concept])) if concept in WITHIN else (concept,)
