"""Prose with its emphasis, read as Discord reads it.

A CommonMark parser would not do: Discord underlines `__this__`, and closes emphasis where CommonMark will not, as in
`**«No!»**disse`. Nothing else is markup here, so links, headings and HTML stay the text that was typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntFlag
from typing import NamedTuple


class Style(IntFlag):
    PLAIN = 0
    ITALIC = 1
    BOLD = 2
    UNDERLINED = 4
    STRUCK = 8
    SPOILER = 16


#: Each style's element in HTML. A spoiler is only text to someone who rereads.
ELEMENTS = {Style.BOLD: "strong", Style.ITALIC: "em", Style.UNDERLINED: "u", Style.STRUCK: "s"}

#: A person's, a role's or a channel's.
MENTION = re.compile(r"<(@[!&]?|#)([0-9]{1,20})>")

_SPANS = (
    (Style.BOLD, re.compile(r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)", re.DOTALL)),
    (Style.UNDERLINED, re.compile(r"__((?:\\.|[^\\])+?)__(?!_)", re.DOTALL)),
    (Style.ITALIC, re.compile(r"\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)", re.DOTALL)),
    (Style.ITALIC, re.compile(r"(?<!\w)_((?:__|\\.|[^_\\])+?)_(?!\w)", re.DOTALL)),
    (Style.STRUCK, re.compile(r"~~(.+?)~~", re.DOTALL)),
    (Style.SPOILER, re.compile(r"\|\|(.+?)\|\|", re.DOTALL)),
)
#: What is taken as it is, and the signs that may open a span.
_NEXT = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<ticks>`{1,3})(?P<code>[^`]+)(?P=ticks)"
    r"|(?P<kept>https?://[^\s*|~]*[^\s*|~_]|<a?:\w+:\d+>)|(?P<sign>[*_~|])"
)
_SAME = re.compile(r"(.)\1*", re.DOTALL)


class Run(NamedTuple):
    text: str
    style: Style

    @property
    def elements(self) -> list[str]:
        return [name for style, name in ELEMENTS.items() if style in self.style]


class Prose(NamedTuple):
    """A text with no markup, and a letter for the style of each of its characters."""

    text: str
    styles: str

    @property
    def runs(self) -> list[Run]:
        return [Run(self.text[slice(*each.span())], Style(ord(each[1]))) for each in _SAME.finditer(self.styles)]

    def cut(self, start: int, end: int) -> "Prose":
        return Prose(self.text[start:end], self.styles[start:end])

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> "Prose":
        """With each stretch replaced by a text, in the style that the stretch began in. They come in order."""
        parts, done = [], 0
        for start, end, text in edits:
            parts += [self.cut(done, start), Prose(text, self.styles[start : start + 1] * len(text))]
            done = end
        return _joined([*parts, self.cut(done, len(self.text))])

    def replaced(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "Prose":
        return self.edited((*found.span(), by(found)) for found in pattern.finditer(self.text))


def user_in(mention: str) -> int:
    """Whom a mention names. 0 for a role or a channel."""
    found = MENTION.fullmatch(mention)
    return int(found[2]) if found and found[1] in ("@", "@!") else 0


def read(typed: str) -> Prose:
    return _joined(Prose(text, chr(style) * len(text)) for text, style in _runs(typed, Style.PLAIN))


def _joined(parts: Iterable[Prose]) -> Prose:
    listed = list(parts)
    return Prose("".join(each.text for each in listed), "".join(each.styles for each in listed))


def _runs(typed: str, style: Style) -> Iterator[Run]:
    at = 0
    while found := _NEXT.search(typed, at):
        yield Run(typed[at : found.start()], style)
        opened = ((more, shape.match(typed, found.start())) for more, shape in _SPANS if more not in style)
        spans = [(more, span) for more, span in opened if span] if found["sign"] else []
        if spans:
            more, span = max(spans, key=lambda each: each[1].end())
            yield from _runs(span[1], style | more)
            at = span.end()
        else:
            yield Run(found["escaped"] or found["code"] or found[0], style)
            at = found.end()
    yield Run(typed[at:], style)
