"""Which parts of a post count, and where its brackets are. Every pattern here takes linear time."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

#: A longer bracket is narration, as some games write it.
LONGEST_BRACKET = 200

_OUT_OF_CHARACTER = r"(?:ot|ooc|off|offgame|off game|off topic|ndr|n\.d\.r\.?|p\.?s\.?)"
_REST_OF_PARAGRAPH = r"(?:(?!\n\n).)*?"
_ASIDES = (
    rf"\(\({_REST_OF_PARAGRAPH}(?:\)\)+|(?=\n\n)|\Z)",
    rf"\{{\{{{_REST_OF_PARAGRAPH}(?:\}}\}}|(?=\n\n)|\Z)",
    rf"\( ?{_OUT_OF_CHARACTER}\b[^)\n]*\)?",
    rf"\[{_OUT_OF_CHARACTER}\]{_REST_OF_PARAGRAPH}(?:\[/\w+\]|(?=\n\n)|\Z)",
    rf"\[ ?{_OUT_OF_CHARACTER} ?[:\-–](?>(?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]?",
    r"(?<![^\s|*_])//[^\n]*",
    r"(?<![^\s|*_])(?:ot|ooc|off) ?:[^\n]*",
)
_QUOTED_OR_STRUCK = (
    r"^ {0,3}>>> .*",
    r"^ {0,3}>(?!>)[^\n]*",
    r"\[quote\b[^\[\]\n]*\].*?(?:\[/quote\]|\Z)",
    r"~~.+?~~",
    r"«[^«»]*»",
    r"“[^“”]*”",
    r"„[^„“”]*[“”]",
    r"‘[^‘\n]{1,300}?’(?!\w)",
    r'"[^"\n]*"',
    r"<<[^<>]*>>",
    r"<[^<>\[\]\n]*[.!?…] ?>",
    r"(?<!\S)[—–-] ?[^—–\[\]\n-]*[.!?…] ?[—–-](?!\w)",
)
_FLAGS = re.IGNORECASE | re.DOTALL | re.MULTILINE
_ASIDE = re.compile("|".join(_ASIDES), _FLAGS)
_UNREAD = re.compile("|".join((*_ASIDES, *_QUOTED_OR_STRUCK)), _FLAGS)
_LINK = re.compile(r"\[([^\[\]\n]*)\]\(<?https?://[^\s()\[\]]*\)|https?://[^\s\[\]]+|<(?:@[!&]?|#|a?:\w+:|t:)[\w:]+>")
_BRACKET = re.compile(rf"\[([^\[\]\n]{{1,{LONGEST_BRACKET}}})\]")
#: Parentheses, and a bracket that was closed wrongly or not at all.
_LOOSE = re.compile(r"\(([^()\n]*)\)|[\[{]([^\[\]{}()\n]{1,40})(?:[)}]|$)", re.MULTILINE)
_SQUARE = str.maketrans("【】〔〕⟦⟧", "[][][]")
_EMPHASIS = " *_`|\\"


class Bracket(NamedTuple):
    text: str
    start: int
    end: int
    #: It may not be meant as a tag: it is part of a remark in parentheses, or is not properly bracketed.
    loose: bool = False


class Post(NamedTuple):
    #: The text with whatever does not count blanked out.
    text: str
    brackets: list[Bracket]
    #: What was in brackets in an aside, a quotation or struck text.
    unread: list[str]


def asides(text: str) -> Iterator[re.Match[str]]:
    """What its author said out of character."""
    return _ASIDE.finditer(text)


def without_asides(text: str) -> str:
    """The text less what its author said out of character."""
    return _ASIDE.sub("", text)


def part_quotations(text: str) -> tuple[str, list[str]]:
    """The text less its asides and quotations, and those."""
    return _UNREAD.sub("\n", text), _UNREAD.findall(text)


def _blank(length: int) -> str:
    """What stands for text that is not read. It ends a sentence."""
    return "\n".ljust(length)


def scan(text: str) -> Post:
    unread: list[str] = []

    def leave(found: re.Match[str]) -> str:
        unread.extend(_BRACKET.findall(found[0]))
        return _blank(len(found[0]))

    plain = _LINK.sub(lambda found: found[1] or " ", unicodedata.normalize("NFKC", text).translate(_SQUARE))
    counted = _UNREAD.sub(leave, plain)
    return Post(counted, _brackets(counted), unread)


def _brackets(text: str) -> list[Bracket]:
    found = {each.start(): Bracket(each[1].strip(_EMPHASIS), *each.span()) for each in _BRACKET.finditer(text)}
    outside = _BRACKET.sub(lambda each: "\0" * len(each[0]), text)
    for remark in _LOOSE.finditer(outside):
        words = remark[1] or remark[2] or ""
        if "\0" not in words:
            found[remark.start()] = Bracket(words.strip(_EMPHASIS), *remark.span(), loose=True)
        elif remark[1] and any(map(str.isalpha, words)):
            found |= {at: found[at]._replace(loose=True) for at in range(*remark.span()) if at in found}
    return [found[at] for at in sorted(found) if found[at].text]
