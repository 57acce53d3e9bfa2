"""Finds topics and figures by their names in either language, and topics by their text."""

import re
from functools import lru_cache

from bot.model.figures import figures_of
from bot.model.house import Page
from bot.text import LABEL_GAP, capital
from bot.wording import words_for
from rules.core.house import Place
from rules.core.names import fold, nearest
from rules.core.reading import Reader
from rules.core.referee import Referee
from rules.core.wording import LANGUAGES, spellings

_SHORTEST_STEM = 4


def _words_of(*texts: str) -> list[str]:
    return re.findall(r"\w+", fold(" ".join(texts)))


@lru_cache(maxsize=32)
def pages(referee: Referee, language: str) -> tuple[Page, ...]:
    """The topics, and then the values from the outermost in."""
    words, figures, folder = words_for(language, referee), figures_of(referee), referee.ruleset.folder
    reader, found = Reader(folder, referee.values.labels), []
    for topic in referee.ruleset.topics:
        names = spellings(folder, "topic", topic)
        text = _words_of(*(words_for(each, referee)(f"topic-{topic}.text") for each in LANGUAGES))
        title = words(f"topic-{topic}")
        found.append(Page(f"topic:{topic}", title, names, frozenset(_words_of(*names)), tuple(text), topic=topic))
    heading: dict[Place, frozenset[str]] = {(): frozenset()}
    for place in (each for each in figures.places if not figures.is_hidden(each)):
        names, title = reader.spellings(*list(figures.scopes(place))[-1]), figures.title(words, place)
        heading[place] = heading[place[:-1]].union(_words_of(*names))
        found.append(Page(".".join(place), capital(title), names | {fold(title)}, heading[place], place=place))
    return tuple(found)


def _stem(word: str) -> str:
    """Enough of a word to find its plural or singular: `parata` finds `parate`."""
    return word[:-1] if len(word) > _SHORTEST_STEM else word


def search(referee: Referee, language: str, query: str) -> list[Page]:
    """The best first: a page's id or title, its name, the words of its heading, and last those of its text."""
    query = query.partition(LABEL_GAP)[0].strip()
    typed, stems = fold(query), [_stem(each) for each in _words_of(query)[:10]]
    ranked: list[tuple[tuple[int, int], Page]] = []
    for page in pages(referee, language):
        if query == page.id and (page.topic or len(page.place) > 1):
            ranked.append(((0, 0), page))
        elif typed in page.names:
            ranked.append(((1, len(page.place)) if len(page.place) < 3 else (4, 0), page))
        elif stems and all(any(word.startswith(stem) for word in page.heading) for stem in stems):
            ranked.append(((2, len(page.place)) if len(page.place) < 3 else (5, 0), page))
        elif stems and all(counts := [sum(word.startswith(stem) for word in page.text) for stem in stems]):
            ranked.append(((3, -sum(counts)), page))
    return [page for _, page in sorted(ranked, key=lambda each: each[0])]


def nearest_name(referee: Referee, language: str, query: str) -> str:
    return nearest(query, sorted({word for page in pages(referee, language) for word in page.heading}), 70) or ""
