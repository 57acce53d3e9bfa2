"""The pages of `/rules`, and the hints of moves and presets: the file's own, and those written from its keys."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rules.book.building.workshop import Workshop
from rules.book.formulas.labels import name_of
from rules.book.limits import MAX_TEXT
from rules.book.reading.parts import Mention, Part, Source
from rules.book.reading.vocabulary import ACCENTED, Word, meanings, shape, slug, words
from rules.core.lexicon import Naming, Said
from rules.core.wording import LANGUAGES

#: Sections with a page for each entry, and those that are one page.
_PAGE_EACH = ("moves", "spells", "techniques", "defences", "conditions", "gear", "choices", "lists", "tables")
_ONE_PAGE = (
    "scores",
    "derived",
    "pools",
    "sheet",
    "turns",
    "options",
    "everyone",
    "terms",
    "ending",
    "tests",
    "flight",
)
_UNSAID = frozenset({"name", "aliases", "description", "says", "hit_says", "miss_says", "like", "hidden"})
_NAME = re.compile(r"(?<!\w)[^\W\d]\w*")
_YES, _NO = {"it": "sì", "en": "yes"}, {"it": "no", "en": "no"}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Teller:
    """Says what a part holds, in one language, with the file's names as they are shown."""

    def __init__(self, shop: Workshop, language: str) -> None:
        self.called = shop.labels.called
        self.count = shop.compiler.count
        self.language = language

    def spoken(self, text: str) -> str:
        self.count(len(text) // 20)
        return " ".join(_NAME.sub(self._name, text).replace("_", " ").replace("*", "×").split())

    def _name(self, found: re.Match[str]) -> str:
        key = slug(found[0])
        if key in self.called:
            return self.called[key][self.language]
        kinds = ("role", "fact", "measure", *(["modified"] if "_" in key else []))
        kind = next((each for each in kinds if key in meanings(each)), None)
        return words(kind)[meanings(kind)[key]].said(self.language) if kind else found[0]

    def value(self, word: Word | None, value: Any) -> str:
        match value:
            case Source(text) | Mention(_, text):
                return self.spoken(text)
            case bool():
                return (_YES if value else _NO)[self.language]
            case Part():
                return f"({', '.join(self.facts(value, word.of if word else 'row'))})"
            case list():
                return ", ".join(self.value(word, each) for each in value) or "—"
            case dict():
                return ", ".join(f"{self.spoken(key)} {self.value(word, each)}" for key, each in value.items())
        is_a_word = word is not None and word.kind == "one"
        return (words(word.of)[value].said(self.language) if word and is_a_word else str(value)).replace("_", " ")

    def facts(self, part: Part, of: str) -> Iterator[str]:
        """A key at a time."""
        known = shape(of)
        for key, value in part.given.items():
            if key in known.keys and key not in _UNSAID:
                said, name = self.value(known.keys[key], value), known.keys[key].said(self.language)
                is_whole = key == known.short and key != "default" and len(part.given.keys() - _UNSAID) == 1
                yield said if is_whole else f"{ACCENTED.get(name, name).replace('_', ' ')}: {said}"
        for key, inner in part.rest.items():
            if not isinstance(inner, Part):
                yield f"{self.spoken(key)}: {self.value(None, inner)}"
            elif known.rest == "row":
                yield self.entry(name_of(inner)[self.language], inner, "row")
            else:
                yield self.entry(self.spoken(key), inner, of)

    def _described(self, part: Part) -> list[str]:
        return [part.get("description")[self.language]] if "description" in part else []

    def entry(self, name: str, part: Part, of: str) -> str:
        said = [*self._described(part), *self.facts(part, of)]
        return f"{name} — {'; '.join(said)}" if said else name

    def lines(self, part: Part, of: str) -> list[str]:
        return [*self._described(part), *map(_capital, self.facts(part, of))] or ["—"]

    def section(self, file: Part, word: Word) -> list[str]:
        if word.kind == "table":
            return self.lines(file.table(word.key), word.of)
        parts = file.named(word.key).values()
        return [_capital(self.entry(name_of(part)[self.language], part, word.of)) for part in parts]


def summary(shop: Workshop, part: Part, of: str) -> Said:
    told = {language: " · ".join(_Teller(shop, language).facts(part, of)) for language in LANGUAGES}
    return {language: _capital(each) or name_of(part)[language] for language, each in told.items()}


def write(shop: Workshop) -> list[str]:
    """Puts the pages in the lexicon, and gives their keys."""
    file, keys, tellers = shop.file, list[str](), {language: _Teller(shop, language) for language in LANGUAGES}
    for part in file.named("pages").values():
        if "text" not in part.lines:
            shop.note(part.line, "book-empty", text=part.typed)
        title = part.get("title") or {language: _capital(each) for language, each in name_of(part).items()}
        keys += _pages(shop, f"page_{part.key}", title, {each: [part.get("text", title)[each]] for each in LANGUAGES})
    for word in (shape("file").keys[section] for section in _ONE_PAGE if file.get(section)):
        title = {language: _capital(word.said(language)) for language in LANGUAGES}
        keys += _pages(shop, f"the_{word.key}", title, {each: tellers[each].section(file, word) for each in LANGUAGES})
    for section in _PAGE_EACH:
        of, whole = shape("file").keys[section].of, shop.glossary.moves | shop.glossary.defences
        for written in file.named(section).values():
            part = whole.get(written.key, written) if of in ("move", "defence") else written
            title = {language: _capital(each) for language, each in name_of(part).items()}
            keys += _pages(shop, f"{of}_{part.key}", title, {each: tellers[each].lines(part, of) for each in LANGUAGES})
    return keys


def _pages(shop: Workshop, key: str, title: Said, lines: dict[str, list[str]]) -> Iterator[str]:
    """As many as the text needs."""
    texts = {language: list(_packed(each)) for language, each in lines.items()}
    for place in range(max(map(len, texts.values()))):
        page, number = (f"{key}_{place + 1}", f" {place + 1}") if place else (key, "")
        lexicon, name = shop.labels.lexicon, {language: each + number for language, each in title.items()}
        lexicon.names[f"topic-{page}"] = Naming(name)
        lexicon.sentences[f"topic-{page}"] = name
        lexicon.sentences[f"topic-{page}.text"] = {
            language: each[place] if place < len(each) else "—" for language, each in texts.items()
        }
        yield page


def _packed(lines: Iterable[str]) -> Iterator[str]:
    page = ""
    for line in (each[start : start + MAX_TEXT] for each in lines for start in range(0, len(each), MAX_TEXT)):
        if page and len(page) + len(line) >= MAX_TEXT:
            yield page
            page = ""
        page = f"{page}\n{line}" if page else line
    yield page
