from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot import time_zones
from bot.audit import days, search
from rules.core.errors import Refusal
from tests.bot.audit.helpers import exported
from tests.bot.table import reply

#: A Wednesday.
TODAY = date(2026, 4, 15)

DAYS = {
    "2026-03-31": [
        *("31/03/2026", "31/3/26", "31-03-26", "31.3.2026", "2026-03-31", "31/3", "31 marzo", "il 31 marzo 2026"),
        *("31 Mar", "31 di marzo del 2026", "martedì 31 marzo", "31/03/2026 ore 21:30", "310326", "March 31st, 2026"),
        "15 giorni fa",
    ],
    "2026-03-01": ["1° marzo", "primo marzo", "1/3", "01/03/26"],
    "2025-12-25": ["25/12", "25 dic", "25 dicembre '25"],
    "2024-02-29": ["29/2"],
    "2026-04-15": ["oggi", "Today", "mercoledì", "15/4"],
    "2026-04-14": ["ieri", "martedì scorso"],
    "2026-04-13": ["l'altro ieri", "l’altroieri", "lunedi", "due giorni fa"],
    "2026-04-08": ["mercoledì scorso", "una settimana fa"],
    "2026-03-15": ["un mese fa"],
    "2026-03-01 2026-03-31": ["marzo", "marzo 2026", "03/2026", "2026-03", "il mese scorso", "marzo scorso"],
    "2025-05-01 2025-05-31": ["maggio"],
    "2026-04-06 2026-04-12": ["la settimana scorsa", "last week"],
    "2025-01-01 2025-12-31": ["2025", "l'anno scorso"],
}


@pytest.mark.parametrize("meant", DAYS)
def test_a_day_is_read_as_italians_type_it(meant):
    span = date.fromisoformat(meant[:10]), date.fromisoformat(meant[-10:])
    assert {typed: days.read(typed, TODAY) for typed in DAYS[meant]} == dict.fromkeys(DAYS[meant], span)


def test_what_is_no_day_is_refused():
    for typed in (
        "",
        "31/02/2026",
        "3/31/2026",
        "31",
        "presto",
        "1/2/3",
        "0/0",
        "9" * 300,
        "99999999 anni fa",
        "1/1/1900",
    ):
        with pytest.raises(Refusal):
            days.read(typed, TODAY)


def test_days_begin_and_end_in_the_servers_zone_even_when_the_clocks_change(monkeypatch):
    monkeypatch.setattr(search, "now", datetime(2026, 3, 15, tzinfo=UTC).timestamp)
    moments = datetime(2026, 2, 28, 23, tzinfo=UTC).timestamp(), datetime(2026, 3, 29, 22, tzinfo=UTC).timestamp()
    assert search.read_days("1/3", "29/3", ZoneInfo("Europe/Rome")) == moments
    assert search.read_days(None, "29/3", ZoneInfo("Europe/Rome")) == (None, moments[1])


def test_a_zone_is_found_by_its_name_or_its_city():
    assert {time_zones.read(each) for each in ("Europe/Rome", "roma", "ROME", "Italia")} == {"Europe/Rome"}
    assert time_zones.read("new york") == "America/New_York"
    with pytest.raises(Refusal):
        time_zones.read("../../etc/passwd")


async def test_a_server_sets_the_zone_of_its_searches_and_exports(table):
    await table.roles()
    await table.duel()
    began = datetime.fromtimestamp((await table.look()).duel.created_at, UTC)
    zone = ZoneInfo("Pacific/Kiritimati" if began.hour >= 10 else "Pacific/Pago_Pago")
    day = f"{began.astimezone(zone):%d/%m/%y}"
    assert "No duel" in reply(await table.do(table.staff, "audit search", since=day, until=day))
    assert "Europe/Rome" in await table.refused(table.admin, "setup options", timezone="Europe/Rom")
    assert "Time zone: UTC → Pacific/" in reply(await table.do(table.admin, "setup options", timezone=zone.key))
    found = reply(await table.do(table.staff, "audit search", since=day, until="oggi", character="run"))
    assert "Ada against Bruno" in found
    assert f"up to {began.astimezone(zone):%d/%m/%Y} ({zone.key})" in found
    assert f'"Time ({zone.key})"' in (await exported(table, "csv")).decode()
    assert f"{began.astimezone(zone):%Y-%m-%d %H}" in (await exported(table, "csv")).decode()
