"""A story in Markdown. Every text is escaped, so the only markup is the story's own and the prose's emphasis."""

from collections.abc import Iterator
from urllib.parse import quote

from bot.audit.emphasis import Run, Style
from bot.audit.markdown import escaped
from bot.audit.story.telling import Story, Voice
from bot.audit.story.tidying import Line

_STARS = {Style.ITALIC: "*", Style.BOLD: "**", Style.ITALIC | Style.BOLD: "***"}


def render(story: Story) -> bytes:
    return ("\n\n".join(filter(None, _blocks(story))) + "\n").encode()


def _blocks(story: Story) -> Iterator[str]:
    yield f"# {escaped(story.title)}"
    yield escaped(story.subtitle)
    for seat in story.cast:
        yield f"![{escaped(seat.name)}]({quote(seat.portrait, safe=':/?#@!$&+,;=%')})" if seat.portrait else ""
    for part in story.parts:
        if isinstance(part, Voice):
            yield f"### {escaped(part.name)}"
            yield from ("  \n".join(map(line, each)) for each in part.paragraphs)
        else:
            stars = "*" if part.kind == "event" else "**"
            yield f"> {stars}{escaped(part.text)}{stars}"
    yield escaped(story.closing)


def line(runs: Line) -> str:
    edge = Run(" ", Style.PLAIN)
    return "".join(map(_run, (edge, *runs), runs, (*runs[1:], edge)))


def _run(before: Run, run: Run, after: Run) -> str:
    """Asterisks where Markdown is sure to read them, and HTML's elements where it is not."""
    text = escaped(run.text)
    lead, trail = " " * run.text[0].isspace(), " " * run.text[-1].isspace()
    if not text:
        return lead
    opens = lead or before.text[-1].isspace() or (text[0].isalnum() and not before.elements)
    closes = trail or after.text[0].isspace() or (text[-1].isalnum() and not after.elements)
    if run.style in _STARS and opens and closes:
        return f"{lead}{_STARS[run.style]}{text}{_STARS[run.style]}{trail}"
    for name in reversed(run.elements):
        text = f"<{name}>{text}</{name}>"
    return f"{lead}{text}{trail}"
