"""The HTML export: one file with no script, which fetches nothing."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.audit.chart import chart_of
from bot.audit.reading import Reading

#: Colours that colour-blind readers can tell apart. The dashes tell them apart on paper.
COLOURS = ("#2b7bba", "#d55e00", "#009e73", "#b5589a", "#b8860b", "#4aa3c7", "#7d7d7d")
DASHES = ("none", "8 4", "2 4")


@cache
def _template() -> Template:
    loader = PackageLoader("bot.audit")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return pages.get_template("story.html")


def render(reading: Reading) -> bytes:
    places = {fighter: place for place, fighter in enumerate(reading.duel.seats)}
    return (
        _template()
        .render(
            reading=reading,
            words=reading.words,
            chart=chart_of(reading.passages),
            colours={fighter: COLOURS[place % len(COLOURS)] for fighter, place in places.items()},
            dashes={fighter: DASHES[place % len(DASHES)] for fighter, place in places.items()},
        )
        .encode()
    )
