"""A story in a forum's BBCode, with only the tags that every forum has."""

import re
from collections.abc import Iterator

from bot.audit.emphasis import Run, Style
from bot.audit.story.telling import Story, Voice

_TAGS = {Style.STRUCK: "s", Style.UNDERLINED: "u", Style.ITALIC: "i", Style.BOLD: "b"}
_OPENING = re.compile(r"\[|<(?=[A-Za-z/!?])")


def escaped(text: str) -> str:
    """Forums share no way to escape a tag, and some also run HTML. A space of no width after its bracket stops both."""
    return _OPENING.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def render(story: Story) -> bytes:
    return ("\n\n".join(filter(None, _blocks(story))) + "\n").encode()


def _blocks(story: Story) -> Iterator[str]:
    yield f"[b]{escaped(story.title)}[/b]\n[i]{escaped(story.subtitle)}[/i]"
    yield " ".join(f"[img]{seat.portrait}[/img]" for seat in story.cast if seat.portrait)
    for part in story.parts:
        if isinstance(part, Voice):
            text = "\n\n".join("\n".join("".join(map(_run, line)) for line in each) for each in part.paragraphs)
            yield f"[b][u]{escaped(part.name)}[/u][/b]\n{text}"
        else:
            tag = "i" if part.kind == "event" else "b"
            yield f"[quote][{tag}]{escaped(part.text)}[/{tag}][/quote]"
    yield escaped(story.closing)


def _run(run: Run) -> str:
    text = escaped(run.text)
    for tag in (tag for style, tag in _TAGS.items() if style in run.style):
        text = f"[{tag}]{text}[/{tag}]"
    return text
