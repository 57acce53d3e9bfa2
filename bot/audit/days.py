"""Reads a day, a month or a year as people type it, in Italian or English. The day always comes before the month."""

import calendar
import re
from datetime import date, timedelta
from typing import NamedTuple

from bot.errors import refuse
from rules.core.names import fold
from rules.core.reading import shown

_MONTHS = (
    *("gennaio january", "febbraio february", "marzo march", "aprile april", "maggio may", "giugno june"),
    *("luglio july", "agosto august", "settembre september", "ottobre october", "novembre november"),
    "dicembre december",
)
_WEEKDAYS = (
    *("lunedi monday", "martedi tuesday", "mercoledi wednesday", "giovedi thursday", "venerdi friday"),
    *("sabato saturday", "domenica sunday"),
)
_DAYS_AGO = {"oggi": 0, "stamattina": 0, "stasera": 0, "today": 0, "ieri": 1, "yesterday": 1}
_DAYS_AGO |= dict.fromkeys(("altro ieri", "altroieri", "ieri altro", "avantieri", "day before yesterday"), 2)
_UNITS = {"day": "giorno giorni gg day days", "week": "settimana settimane week weeks"}
_UNITS |= {"month": "mese mesi month months", "year": "anno anni year years"}
_UNIT = {word: unit for unit, words in _UNITS.items() for word in words.split()}
_COUNTS = ("un uno una primo a one", "due two", "tre three", "quattro four", "cinque five", "sei six", "sette seven")
_COUNT = {word: str(count) for count, words in enumerate(_COUNTS, 1) for word in words.split()}
_LAST, _THIS = {"scorso", "scorsa", "passato", "passata", "last"}, {"questo", "questa", "quest", "this"}
_FILLERS = {"il", "l", "lo", "la", "di", "del", "dal", "dall", "da", "al", "all", "fino", "ore", "alle", "the", "of"}
_ORDINAL_OR_TIME = re.compile(r"(?<=[0-9])(?:[°º]|st\b|nd\b|rd\b|th\b)|\b[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?", re.I)


class Span(NamedTuple):
    first: date
    last: date


def read(typed: str, today: date, not_before: date | None = None) -> Span:
    """With no year it is the latest that has begun or, given `not_before`, the first that reaches that day."""
    found = re.findall(r"[0-9]+|[a-z]+", fold(_ORDINAL_OR_TIME.sub(" ", typed)))
    words = [_COUNT.get(each, each) for each in found if each not in _FILLERS]
    try:
        span = _from_today(words, today) or _on_the_calendar(words, today, not_before)
    except (ValueError, OverflowError):
        span = None
    return span if span and 1970 < span.first.year < 3000 else refuse("bad-date", text=shown(typed))


def _place(word: str, names: tuple[str, ...]) -> int | None:
    """Counted from 1, by a whole name or by its first three letters or more."""
    fitting = (at for at, each in enumerate(names, 1) if any(name.startswith(word) for name in each.split()))
    return next(fitting, None) if len(word) > 2 else None


def _from_today(words: list[str], today: date) -> Span | None:
    if (days := _DAYS_AGO.get(" ".join(words))) is not None:
        return _around("day", today - timedelta(days))
    if len(words) == 3 and words[0].isdigit() and words[1] in _UNIT and words[2] in ("fa", "ago"):
        return _around("day", _back(today, _UNIT[words[1]], int(words[0])))
    is_last, rest = bool(_LAST & set(words)), [each for each in words if each not in _LAST | _THIS]
    if len(rest) != 1 or _place(rest[0], _MONTHS):
        return None
    if rest[0] in _UNIT and rest != words:
        return _around(_UNIT[rest[0]], _back(today, _UNIT[rest[0]], is_last))
    if weekday := _place(rest[0], _WEEKDAYS):
        return _around("day", today - timedelta((today.isoweekday() - weekday) % 7 or 7 * is_last))
    return None


def _back(day: date, unit: str, count: int) -> date:
    if unit in ("day", "week"):
        return day - timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(12 * day.year + day.month - 1 - count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def _around(unit: str, day: date) -> Span:
    """The day, week, month or year that a day is in."""
    match unit:
        case "week":
            return Span(day - timedelta(day.weekday()), day + timedelta(6 - day.weekday()))
        case "month":
            return Span(day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1]))
        case "year":
            return Span(date(day.year, 1, 1), date(day.year, 12, 31))
    return Span(day, day)


def _on_the_calendar(words: list[str], today: date, not_before: date | None) -> Span | None:
    words = [each for each in words if each not in _LAST]
    if len(words) > 2 and _place(words[0], _WEEKDAYS):
        words = words[1:]
    day, month, year = _parts(words)
    if year and not month:
        return _around("year", date(int(year), 1, 1))
    years = [int(year) + 2000 * (len(year) == 2)] if year else range((not_before or today).year - 8, today.year + 9)
    real = (each for each in years if int(day or 1) <= calendar.monthrange(each, int(month))[1])
    spans = [_around("day" if day else "month", date(each, int(month), int(day or 1))) for each in real]
    if year:
        return next(iter(spans), None)
    if not_before:
        return next((each for each in spans if each.last >= not_before), None)
    return next((each for each in reversed(spans) if each.first <= today), None)


def _parts(words: list[str]) -> tuple[str, str, str]:
    """The day, the month and the year, each empty if it is not given."""
    named = [_place(each, _MONTHS) for each in words]
    numbers = [str(month or each) for month, each in zip(named, words, strict=True)]
    if len(numbers) == 1 and len(numbers[0]) in (6, 8):
        numbers = [numbers[0][:2], numbers[0][2:4], numbers[0][4:]]
    elif len(numbers) > 1 and named[0] and len(numbers[1]) < 3:
        numbers[:2] = numbers[1], numbers[0]
    elif numbers and len(numbers[0]) == 4:
        numbers.reverse()
    year = numbers.pop() if numbers and (len(numbers) == 3 or len(numbers[-1]) == 4) else ""
    if len(numbers) > 2 or len(year) in (1, 3) or not (len(numbers) == 2 or year or any(named)):
        raise ValueError("not a date")
    day, month = ["", "", *numbers][-2:]
    return day, month, year
