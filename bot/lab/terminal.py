"""Prints a report: a table with a bar for each win rate."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.lab.report import Report, Row, Section

BAR = 24


def show(console: Console, report: Report) -> None:
    console.print(Text(report.title, "bold"), Text(report.method, "dim"), sep="\n")
    for section in report.sections:
        if len(report.sections) > 1:
            console.print(Text(f"\n{section.house}", "bold"))
        console.print(_records(report, section))
        if report.plan.matrix:
            console.print(Text(report.words("lab-grid")), _grid(section))
        console.print(*map(Text, report.remarks(section)), sep="\n")


def _bar(row: Row) -> Text:
    """Solid up to the interval, and shaded across it."""
    low, high = (round(BAR * each) for each in row.interval)
    return Text(("█" * low + "▒" * (high - low)).ljust(BAR, "·"), "cyan")


def _records(report: Report, section: Section) -> Table:
    words, table = report.words, Table(box=box.SIMPLE_HEAD)
    table.add_column(words("lab-sheet"), overflow="fold")
    for heading in ("lab-wins-field" if report.plan.matrix else "lab-wins", "lab-interval", "lab-damage"):
        table.add_column(words(heading), justify="right", min_width=9 if heading == "lab-interval" else 6)
    table.add_column(f"0{'100%':>{BAR - 1}}", no_wrap=True)
    for row in section.rows:
        wins, *others = report.cells(row)
        table.add_row(Text(row.name), f"{wins}%", *others, _bar(row))
    return table


def _grid(section: Section) -> Table:
    table = Table("", box=box.SIMPLE_HEAD)
    for place in range(len(section.rows)):
        table.add_column(str(place + 1), justify="right")
    for place, row in enumerate(section.rows, 1):
        shares = (section.versus(row, column) for column in section.rows)
        table.add_row(Text(f"{place} {row.name}"), *("" if each is None else f"{100 * each:.0f}" for each in shares))
    return table
