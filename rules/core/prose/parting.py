"""Parts a post's prose in two, where a move that must wait for another post begins."""

import re

from rules.core.prose.language import spans

_BRACKET = re.compile(r"\[([^\[\]\n]*)\]")
_SENTENCE_END = re.compile(r"[.!?…][*_»”\"]*\s+|\n")


def parted(text: str, tag: str) -> tuple[str, str]:
    """The prose before the move with this tag, and the rest. All of it comes first if there is no such tag."""
    for bracket in _BRACKET.finditer(text) if tag else ():
        before, found, after = bracket[1].partition(tag)
        if found and all(each.has("then", "and") for each in spans(before)):
            cut = _start_of_move(text[: bracket.start()])
            # Without its “then”, the tag names the first move of the post that it will be in.
            return text[:cut].strip(), f"{text[cut : bracket.start()]}[{tag}{after}]{text[bracket.end() :]}".strip()
    return text.strip(), ""


def _start_of_move(before: str) -> int:
    """Where the tag's sentence starts. A tag that starts one may go with the last, if that only attacks."""
    starts = [each.end() for each in _SENTENCE_END.finditer(before)]
    if not starts or "]" in before[starts[-1] :]:
        return len(before)
    if len(starts) > 1 and starts[-1] == len(before) and "]" not in (last := before[starts[-2] :]):
        words = spans(last)
        if any(each.has("strike", "blow", "attack") for each in words) and not any(
            each.has("defend") for each in words
        ):
            return starts[-2]
    return starts[-1]
