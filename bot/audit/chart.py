"""Health over time, as lines on a square of 100 by 100 that the page stretches to fit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.audit.reading import Passage


class Chart(NamedTuple):
    #: Each fighter's SVG points.
    lines: dict[str, str]
    #: Where each ruling falls, by its entry.
    rulings: dict[int, float]
    last: int


def chart_of(passages: Sequence[Passage]) -> Chart:
    """Withdrawn entries are left out, so the lines show the fight as it stands."""
    span = max(1, len(passages) - 1)
    points: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for passage in (each for each in passages if not each.withdrawn):
        across = 100 * (passage.number - 1) / span
        for fighter in passage.after.fighters:
            line, down = points[fighter.id], 100 - 100 * min(1, fighter.health / fighter.full)
            line += [(across, line[-1][1] if line else down), (across, down)]
    lines = {key: " ".join(dict.fromkeys(f"{x:.2f},{y:.1f}" for x, y in line)) for key, line in points.items()}
    rulings = {each.number: round(100 * (each.number - 1) / span, 2) for each in passages if each.ruling}
    return Chart(lines, rulings, len(passages))
