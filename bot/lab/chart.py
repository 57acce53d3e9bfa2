"""Draws a report as a PNG: a bar for each win rate, with its interval."""

from bot.drawing import FAINT, GRID, INK, Canvas
from bot.lab.report import Report, Row
from rules.lab.bouts import DRAW

WIDTH, MARGIN, LINE = 1000, 30, 44
#: Where the bars start and where 100 in 100 falls.
LEFT, RIGHT = 290, 870
#: One for each set of house values. They differ in lightness too.
COLOURS = ("#5b8def", "#e0b23a", "#3d9970", "#b592e0")


def png(report: Report) -> bytes:
    several = len(report.sections) > 1
    lines = sum(len(each.rows) + several for each in report.sections)
    top, bottom = 110, 110 + lines * LINE
    pen = Canvas(WIDTH, bottom + 90)
    pen.write(MARGIN, 40, report.title, 30)
    pen.write(MARGIN, 80, report.words("lab-legend"), 20, FAINT)
    for tenth in range(11):
        x = _x(tenth / 10)
        pen.draw.line((x, top, x, bottom), FAINT if tenth == 5 else GRID, 2 if tenth == 5 else 1)
        pen.write(x, bottom + 18, str(10 * tenth), 18, FAINT, "mm")
    y = top + LINE // 2
    for place, section in enumerate(report.sections):
        if several:
            pen.draw.rectangle((0, y - LINE // 2 + 4, WIDTH, y + LINE // 2 - 4), "#f3f4f6")
            pen.write(MARGIN, y, section.house, 22)
            y += LINE
        for row in section.rows:
            _bar(pen, y, row, "#9ca3af" if row.damage is None and row.key == DRAW else COLOURS[place % len(COLOURS)])
            pen.write(WIDTH - MARGIN, y, f"{report.cells(row)[0]}%", 22, anchor="rm")
            y += LINE
    pen.write(MARGIN, bottom + 60, report.method.partition("\n")[0], 18, FAINT)
    return pen.png()


def _x(share: float) -> float:
    return LEFT + share * (RIGHT - LEFT)


def _bar(pen: Canvas, y: int, row: Row, colour: str) -> None:
    pen.write(LEFT - 14, y, row.name, 22, anchor="rm", room=LEFT - 14 - MARGIN)
    pen.draw.rectangle((LEFT, y - 14, _x(row.rate), y + 14), colour)
    low, high = map(_x, row.interval)
    for line in ((low, y, high, y), (low, y - 7, low, y + 7), (high, y - 7, high, y + 7)):
        pen.draw.line(line, INK, 2)
