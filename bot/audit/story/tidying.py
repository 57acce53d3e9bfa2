"""A post as a story has it: with no tags or asides, and with names for its mentions."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, tzinfo

from bot.audit import emphasis
from bot.audit.emphasis import MENTION, Prose, Run
from rules.core.prose import markup, vocabulary
from rules.core.prose.brackets import Parser
from rules.core.prose.cast import Cast
from rules.core.reading import Reader
from rules.core.referee import Referee

_BRACKET = re.compile(r"[\[【〔⟦]([^\[\]【】〔〕⟦⟧\n]{1,200})[\]】〕⟧](?!\(<?https?:)|\(([^()\n]{1,60})\)")
_EMOJI = re.compile(r"<a?(:\w+:)[0-9]+>")
_TIME = re.compile(r"<t:([0-9]{1,10})(?::\w)?>")
_LINE = re.compile(r"\S(?:[^\n]*\S)?")

Line = list[Run]
Paragraph = list[Line]


class Tidier:
    def __init__(self, referee: Referee, names: Mapping[str, str], zone: tzinfo) -> None:
        reader = Reader(referee.ruleset.folder, referee.values.labels, names)
        words = vocabulary.of_moves(reader, list(referee.catalogue.values()), referee.sheet_fields)
        self._parser, self._zone = Parser(words, Cast(names, words)), zone

    def paragraphs(self, typed: str, name_of: Callable[[str], str]) -> list[Paragraph]:
        prose = emphasis.read(typed)
        prose = _without(prose, filter(_is_an_aside, markup.asides(prose.text)))
        prose = _without(prose, filter(self._is_a_tag, _BRACKET.finditer(prose.text)))
        prose = prose.replaced(
            _TIME, lambda found: f"{datetime.fromtimestamp(int(found[1]), self._zone):%d/%m/%Y %H:%M}"
        )
        prose = prose.replaced(_EMOJI, lambda found: found[1])
        return list(_paragraphs(prose.replaced(MENTION, lambda found: name_of(found[0]))))

    def _is_a_tag(self, bracket: re.Match[str]) -> bool:
        """A bracket that the bot would not read as a tag is prose, as some games write it, and stays."""
        pieces = self._parser.pieces((bracket[1] or bracket[2]).strip())
        strong = any(tag.strong for piece in pieces for tag in piece.tags)
        if bracket[2]:
            return strong and all(each.kind == "sure" for each in pieces)
        return strong or any(each.kind in ("sure", "near") for each in pieces)


def _is_an_aside(found: re.Match[str]) -> bool:
    """In the middle of a sentence, “off:” is English."""
    return not (found[0].startswith("off") and found.string[: found.start()].rstrip(" ")[-1:].isalpha())


def _without(prose: Prose, stretches: Iterator[re.Match[str]]) -> Prose:
    """Each stretch goes with the space before it, or with its whole line if it has one to itself."""
    text, done, edits = prose.text, 0, []
    for found in stretches:
        before, end = text[done : found.start()].rstrip(" \t"), found.end()
        alone = before.endswith("\n") and text[end : end + 1] == "\n"
        edits.append((done + len(before) - alone, end, " " if text[end : end + 1].isalnum() else ""))
        done = end
    return prose.edited(edits)


def _paragraphs(prose: Prose) -> Iterator[Paragraph]:
    paragraph: Paragraph = []
    done = 0
    for line in _LINE.finditer(prose.text):
        if paragraph and prose.text.count("\n", done, line.start()) > 1:
            yield paragraph
            paragraph = []
        paragraph.append(prose.cut(*line.span()).runs)
        done = line.end()
    if paragraph:
        yield paragraph
