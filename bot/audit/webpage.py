"""The audit's HTML export: one file with no script, which fetches nothing."""

from functools import cache
from weakref import proxy

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.audit import emphasis
from bot.audit.chart import chart_of
from bot.audit.reading import Reading
from bot.audit.streaming import encoded
from bot.model.duel import Duel

#: Colours that colour-blind readers can tell apart. The dashes tell them apart on paper.
COLOURS = ("#2b7bba", "#d55e00", "#009e73", "#b5589a", "#b8860b", "#4aa3c7", "#7d7d7d")
DASHES = ("none", "8 4", "2 4")


@cache
def template(name: str) -> Template:
    loader = PackageLoader("bot.audit")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.filters["emphasis"] = emphasis.read
    return pages.get_template(name)


def colours(duel: Duel) -> dict[str, str]:
    return {fighter: COLOURS[place % len(COLOURS)] for place, fighter in enumerate(duel.seats)}


def render(reading: Reading) -> bytes:
    pieces = template("audit.html").generate(
        # A template's macros keep its variables alive until a full collection.
        reading=proxy(reading),
        words=reading.words,
        chart=chart_of(reading.passages),
        colours=colours(reading.duel),
        dashes={fighter: DASHES[place % len(DASHES)] for place, fighter in enumerate(reading.duel.seats)},
    )
    return encoded(pieces)
