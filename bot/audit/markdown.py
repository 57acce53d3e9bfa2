"""The Markdown export. Every text is escaped, so the only markup is the export's own."""

import re
from collections.abc import Iterator

from bot.audit.reading import Passage, Reading
from bot.audit.streaming import encoded

_MARKUP = re.compile(r"[\\`*_~\[\]|$]|^[#+=:-]|:(?=//)|(?<=www)\.|#$")
_NUMBERED = re.compile(r"^(\d+)(?=[.)](?: |$))")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escaped(text: str) -> str:
    """One line."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\", line).translate(_ENTITIES)


def render(reading: Reading) -> bytes:
    blocks = enumerate(filter(None, _blocks(reading)))
    return encoded(f"\n{block}\n" if place else f"{block}\n" for place, block in blocks)


def _blocks(reading: Reading) -> Iterator[str]:
    words = reading.words
    yield f"# {escaped(reading.headline)}"
    yield from map(escaped, (reading.title, reading.result, *reading.terms))
    yield _listed([each.line for each in reading.cast])
    if reading.house_rules:
        yield f"## {words('story-house-rules')}"
        yield _listed(reading.house_rules)
    yield f"## {words('story-key')}"
    yield _listed(reading.key)
    yield f"## {words('story-fight')}"
    for passage in reading.passages:
        yield from _passage(reading, passage)
    if reading.is_cut:
        yield escaped(words("audit-is-cut"))
    yield f"## {words('story-proof')}"
    yield "\n".join(f"- {escaped(label)}: `{value}`" for label, value in reading.proof)
    yield escaped(words("story-how-to-verify"))


def _passage(reading: Reading, passage: Passage) -> Iterator[str]:
    heading = [f"#{passage.number}", passage.fighter or passage.author, passage.declaration]
    yield f"### {escaped(' · '.join(filter(None, heading)))}"
    if passage.ruling:
        yield f"**{reading.words('story-ruling')}.** {escaped(passage.ruling)}"
    yield "\n".join(f"> {escaped(line)}  " for line in passage.prose.splitlines())
    yield from map(escaped, passage.notices)
    for told in passage.told:
        yield escaped(told.text) if told.hit is None else f"**{escaped(told.text)}**"
        yield _listed(told.working)
    yield _listed(passage.harm)
    if any(told.hit is not None for told in passage.told):
        yield escaped(" · ".join(map(reading.health, passage.after.fighters)))
    if passage.notes:
        yield f"*{escaped(' '.join(passage.notes))}*"


def _listed(lines: list[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)
