"""The card of `/fato balance`: a table for each set of house values, and the chart."""

from collections.abc import Iterator

from bot.lab import chart
from bot.lab.report import Report, Section
from bot.model.message import GREY, File, Message, embeds_of
from bot.text import clipped, plain

#: With this much for a name, a table fits a phone.
NAME = 14


def card(report: Report) -> Message:
    embeds = []
    for section in report.sections:
        heading = [f"**{plain(section.house)}**"] if len(report.sections) > 1 else []
        grid = [report.words("lab-grid"), *_fenced(_grid(section))] if report.plan.matrix else []
        lines = [*heading, *_fenced(_records(report, section)), *grid, *report.remarks(section)]
        embeds += embeds_of("\n".join(lines), GREY)
    embeds[0].title = report.title
    embeds[-1].footer = f"{report.words('lab-legend-table')}\n{report.method}"
    return Message(embeds=embeds, files=[File("balance.png", chart.png(report))])


def _fenced(lines: Iterator[str]) -> list[str]:
    """No name can close the block."""
    return ["```", *(line.replace("`", "'").rstrip() for line in lines), "```"]


def _name(name: str) -> str:
    """Cut in the middle, since what tells twins apart is at the end."""
    return (name if len(name) <= NAME else clipped(name, NAME - 3) + name[-3:]).ljust(NAME)


def _records(report: Report, section: Section) -> Iterator[str]:
    yield f"{report.words('lab-sheet'):{NAME}} {'%':>5} {'95%':>10} {report.words('lab-damage-short'):>5}"
    for row in section.rows:
        wins, interval, damage = report.cells(row)
        yield f"{_name(row.name)} {wins:>5} {interval:>10} {damage:>5}"


def _grid(section: Section) -> Iterator[str]:
    yield " " * (NAME + 3) + "".join(f"{place:4}" for place in range(1, len(section.rows) + 1))
    for place, row in enumerate(section.rows, 1):
        shares = (section.versus(row, column) for column in section.rows)
        yield f"{place:2} {_name(row.name)}" + "".join(
            "   ·" if each is None else f"{100 * each:4.0f}" for each in shares
        )
