"""The pages of `/rules`, and the hints of moves and presets: the file's own, and those written from its keys."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.book.building.workshop import Workshop
from rules.book.formulas.labels import name_of
from rules.book.limits import MAX_TEXT
from rules.book.reading.parts import Mention, Part, Source
from rules.book.reading.vocabulary import Word, shape, words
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
_YES, _NO = {"it": "sì", "en": "yes"}, {"it": "no", "en": "no"}


def _spoken(text: str) -> str:
    return " ".join(text.replace("_", " ").replace("*", "×").split())


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _value(word: Word | None, value: Any, language: str) -> str:
    match value:
        case Source(text) | Mention(_, text):
            return _spoken(text)
        case bool():
            return (_YES if value else _NO)[language]
        case Part():
            return f"({', '.join(facts(value, word.of if word else 'row', language))})"
        case list():
            return ", ".join(_value(word, each, language) for each in value) or "—"
        case dict():
            return ", ".join(f"{_spoken(key)} {_value(word, each, language)}" for key, each in value.items())
    return _spoken(words(word.of)[value].said(language) if word and word.kind == "one" else str(value))


def facts(part: Part, of: str, language: str) -> Iterator[str]:
    """What a part says, a key at a time, for a player to read."""
    known = shape(of)
    for key, value in part.given.items():
        if key in known.keys and key not in _UNSAID:
            said = _value(known.keys[key], value, language)
            is_whole = key == known.short and key != "default" and len(part.given.keys() - _UNSAID) == 1
            yield said if is_whole else f"{_spoken(known.keys[key].said(language))}: {said}"
    for key, inner in part.rest.items():
        if isinstance(inner, Part):
            name = name_of(inner)[language] if known.rest == "row" else _spoken(key)
            yield _entry(name, inner, "row" if known.rest == "row" else of, language)
        else:
            yield f"{_spoken(key)}: {_value(None, inner, language)}"


def _entry(name: str, part: Part, of: str, language: str) -> str:
    said = [*([part.get("description")[language]] if "description" in part else []), *facts(part, of, language)]
    return f"{name} — {'; '.join(said)}" if said else name


def summary(part: Part, of: str) -> Said:
    return {
        language: _capital(" · ".join(facts(part, of, language))) or name_of(part)[language] for language in LANGUAGES
    }


def write(shop: Workshop) -> list[str]:
    """Puts the pages in the lexicon, and gives their keys."""
    file, keys = shop.file, list[str]()
    for part in file.named("pages").values():
        if "text" not in part.lines:
            shop.note(part.line, "book-empty", text=part.typed)
        title = part.get("title") or {language: _capital(each) for language, each in name_of(part).items()}
        keys += _pages(shop, f"page_{part.key}", title, {each: [part.get("text", title)[each]] for each in LANGUAGES})
    for section in _ONE_PAGE:
        word = shape("file").keys[section]
        if file.get(section):
            title = {language: _capital(word.said(language)) for language in LANGUAGES}
            keys += _pages(shop, f"the_{section}", title, {each: _section(file, word, each) for each in LANGUAGES})
    for section in _PAGE_EACH:
        of, whole = shape("file").keys[section].of, shop.glossary.moves | shop.glossary.defences
        for written in file.named(section).values():
            part = whole.get(written.key, written) if of in ("move", "defence") else written
            title = {language: _capital(each) for language, each in name_of(part).items()}
            keys += _pages(shop, f"{of}_{part.key}", title, {each: _lines(part, of, each) for each in LANGUAGES})
    return keys


def _section(file: Part, word: Word, language: str) -> list[str]:
    if word.kind == "table":
        return _lines(file.table(word.key), word.of, language)
    return [
        _capital(_entry(name_of(part)[language], part, word.of, language)) for part in file.named(word.key).values()
    ]


def _lines(part: Part, of: str, language: str) -> list[str]:
    described = [part.get("description")[language]] if "description" in part else []
    return [*described, *map(_capital, facts(part, of, language))] or ["—"]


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
