"""A server's time zone, by its name or by a city in it."""

from functools import cache
from zoneinfo import available_timezones

from bot.errors import refuse
from rules.core.names import fold, nearest
from rules.core.reading import shown

#: What an Italian server may call its own, or a neighbour's.
_ALSO = dict.fromkeys(("roma", "italia", "italy", "milano", "napoli", "ora italiana"), "Europe/Rome") | {
    "londra": "Europe/London",
    "zurigo": "Europe/Zurich",
    "svizzera": "Europe/Zurich",
    "parigi": "Europe/Paris",
    "berlino": "Europe/Berlin",
}


@cache
def names() -> list[str]:
    """Italy's comes first, and then those that are a place's."""
    places = sorted(each for each in available_timezones() if "/" in each and not each.startswith("Etc/"))
    return list(dict.fromkeys(["Europe/Rome", "UTC", *places, "CET"]))


def read(typed: str) -> str:
    known = {
        fold(spelling.replace("_", " ")): name
        for name in reversed(names())
        for spelling in (name.rpartition("/")[2], name)
    } | _ALSO
    found = known.get(fold(typed.replace("_", " ")))
    return found or refuse("bad-time-zone", text=shown(typed), near=known.get(nearest(typed, known) or "", ""))
