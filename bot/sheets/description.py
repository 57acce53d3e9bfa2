"""Gathers all that a sheet says beside its fields into one description."""

import re
from collections.abc import Sequence

from bot.model.character import MAX_DESCRIPTION
from bot.sheets import markup
from bot.sheets.document import Item
from bot.text import chunks
from rules.core.phrases import Phrase, say
from rules.core.reading import at_line, shown

#: A line no longer than this is kept before any longer one.
_SHORT = 120
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ORNAMENTS = re.compile(r"^(?>(?:-#|[^\w\"“«'‘(\[<…¿¡])+)")


def line_of(item: Item) -> str:
    """An item as it reads in the description."""
    text = item.text or (markup.inline(item.written) if markup.is_marked_up(item.written) else item.written)
    if item.text and item.key and item.text[len(item.key) :].startswith("\t"):
        text = text.replace("\t", ": ", 1)
    return re.sub(r"\t++", " · ", text.strip("\t"))


def tidied(line: str) -> str:
    """Without a bullet or a heading's marks before it, or the gap that parted it from the next field."""
    bare = _ORNAMENTS.sub("", line)
    before = line[: len(line) - len(bare)]
    return bare.rstrip(f" ,;·•([{before}⌝」』】") if bare else ""


def gathered(lines: Sequence[tuple[int, str]]) -> tuple[str, list[Phrase]]:
    """The lines, each with its number in the file, as far as they fit. The phrases say what did not."""
    lines = [(line, _CONTROLS.sub("", text)) for line, text in lines]
    room, kept = MAX_DESCRIPTION + 1, dict[int, str]()
    for at in sorted(range(len(lines)), key=lambda at: len(lines[at][1]) > _SHORT):
        text = lines[at][1]
        if len(text) >= room:
            text = chunks(text[:room], room - 2)[0] + "…" if room > _SHORT else ""
        if text:
            kept[at] = text
            room -= len(text) + 1
    lost = [
        (line, text[max(0, len(kept.get(at, "")) - 1) :])
        for at, (line, text) in enumerate(lines)
        if kept.get(at) != text
    ]
    description = "\n".join(kept[at] for at in sorted(kept)).strip()[:MAX_DESCRIPTION]
    if not lost:
        return description, []
    count, (line, first) = sum(len(text) for _, text in lost), lost[0]
    return description, at_line(
        line, [say("description-is-cut", most=MAX_DESCRIPTION, count=count, text=shown(first.strip()))]
    )
