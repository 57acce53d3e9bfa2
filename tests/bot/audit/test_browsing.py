import re
from collections import Counter
from datetime import UTC, datetime

import pytest

from bot.audit import fairness, search
from bot.model.caller import Caller
from bot.model.filters import Filters
from bot.store import search as store
from tests.bot.audit.helpers import exchange, ruled_duel
from tests.bot.table import buttons, reply, tap, text_of

DAY = 24 * 3600


def numbers(message):
    return [int(each) for each in re.findall(r"^\*\*(\d+)\*\* · ", text_of(message), re.MULTILINE)]


async def found(table, **options):
    return numbers((await table.do(table.staff, "audit search", **options)).response)


def clone(table, copies):
    """Stores more duels like the first, without playing them."""
    columns = [row[1] for row in table.sql("PRAGMA table_info(duels)") if row[1] not in ("id", "number", "data")]
    first, last = table.sql("SELECT min(id), max(number) FROM duels")[0]
    series = f"WITH RECURSIVE n(i) AS (SELECT {last + 1} UNION ALL SELECT i + 1 FROM n WHERE i < {last + copies})"
    table.sql(
        f"INSERT INTO duels (id, number, data, {', '.join(columns)}) {series} SELECT {first - 1} + i, i, "
        f"CAST(json_set(CAST(data AS TEXT), '$.number', i) AS BLOB), {', '.join(columns)} "
        f"FROM n, duels WHERE id = {first}"
    )
    table.sql(
        f"INSERT INTO parts (duel, role, guild, user, is_fato, folded_name, open) {series} "
        f"SELECT {first - 1} + i, role, guild, user, is_fato, folded_name, open FROM n, parts WHERE duel = {first}"
    )


async def test_each_filter_finds_its_duels(table):
    await table.roles()
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    await table.env.advance_time(3 * DAY)
    yard = table.guild.create_text_channel("yard")
    for who, name in ((table.ada, "Niccolò"), (table.carla, "Carla")):
        await table.character(who, "runeforged", name=name)
    for _ in range(2):
        await table.do(table.ada, "duel challenge", yard, opponent=table.carla)
        await table.do(table.carla, "duel accept", yard)
        if (await table.look()).duel.number == 2:
            await table.do(table.fato, "fato end", yard, result="annulled", reason="Wrong sheet")
    await table.do(table.bruno, "duel challenge", opponent=table.dario)
    first, later = [datetime.fromtimestamp((await table.look(each)).duel.created_at, UTC) for each in (1, 2)]
    for options, expected in [
        ({}, [3, 2, 1]),
        ({"player": table.bruno}, [1]),
        ({"player": table.fato}, []),
        ({"character": " NICCOLO "}, [3, 2]),
        ({"character": "ccolò"}, [3, 2]),
        ({"character": "%"}, []),
        ({"fato": table.fato}, [2]),
        ({"fato": table.ada}, []),
        ({"ruleset": "runeforged"}, [3, 2]),
        ({"outcome": "won"}, [1]),
        ({"outcome": "annulled"}, [2]),
        ({"outcome": "running"}, [3]),
        ({"rulings": True}, [2]),
        ({"rulings": False}, [3, 1]),
        ({"until": f"{first:%d/%m/%Y}"}, [1]),
        ({"since": f"{later:%Y-%m-%d}"}, [3, 2]),
        ({"since": "1/1/2999"}, []),
        ({"player": table.ada, "character": "Carla", "rulings": False, "until": "31.12.2999"}, [3]),
    ]:
        assert await found(table, **options) == expected, options
    options = {"channel": yard}
    assert numbers((await table.staff.slash(table.channel, "audit search", **options)).response) == [3, 2]
    for typed in ("31/02/2026", "soon"):
        assert "not a date" in await table.refused(table.staff, "audit search", since=typed)
    assert "after the last" in await table.refused(table.staff, "audit search", since="2/1/2026", until="1/1/2026")


async def test_pages_follow_each_other_across_a_restart_and_open_a_duel(table):
    await table.roles()
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    clone(table, 22)
    page = (await table.do(table.staff, "audit search", player=table.ada)).response
    seen = numbers(page)
    await table.restart()
    while "Older" in buttons(page):
        page = (await tap(table.staff, page, "Older")).response
        seen += numbers(page)
    assert seen == list(range(23, 0, -1))
    assert "Entry #1 of 3" in reply(await tap(table.staff, page, "Duel 1"))
    assert numbers((await tap(table.staff, page, "Newest")).response)[0] == 23


async def test_a_rare_match_far_back_is_reached_by_searching_on(table, monkeypatch):
    await table.roles()
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    clone(table, 9)
    table.sql("UPDATE duels SET ruled = 1 WHERE number = 1")
    monkeypatch.setattr(store, "BATCHES", (2, 4))
    page = (await table.do(table.staff, "audit search", player=table.ada, rulings=True)).response
    assert "further back" in text_of(page)
    assert numbers((await tap(table.staff, page, "Older")).response) == [1]


async def test_a_search_does_no_more_work_for_four_times_the_duels(table):
    await table.roles()
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    staff = Caller(table.guild.id, 0, table.staff.id, "", "en", "en", "", frozenset({table.staff_role.id}))
    ada, channel, created = table.ada.id, table.channel.id, (await table.look()).duel.created_at
    searches = [
        Filters(),
        Filters(player=ada),
        Filters(character="nobody"),
        Filters(character="n"),
        Filters(character=" "),
        Filters(fato=ada),
        Filters(channel=channel, outcome="truce"),
        Filters(player=ada, channel=channel, ruleset="myst"),
        Filters(ruleset="myst"),
        Filters(ruled=True),
        Filters(outcome="frozen"),
        Filters(since=created, until=created + 1),
        Filters(until=created - 1),
    ]

    async def steps(filters):
        """Counts SQLite's own instructions, which unlike time is the same at every run."""
        ticks = []
        async with table.services.database.reading() as db:
            connection = (await db.get_raw_connection()).driver_connection
            await connection.set_progress_handler(lambda: ticks.append(1), 100)
            await search.search(db, staff, filters)
            await connection.set_progress_handler(None, 0)
        return len(ticks)

    clone(table, 2500)
    few = [await steps(each) for each in searches]
    clone(table, 7500)
    many = [await steps(each) for each in searches]
    assert [each for each, before, after in zip(searches, few, many, strict=True) if after > 1.2 * before + 20] == []
    assert max(few) > 0


async def test_a_duel_is_walked_step_by_step_with_each_die_source_and_state(table):
    await ruled_duel(table)
    page = (await table.do(table.staff, "audit show")).response
    assert list(buttons(page)) == ["Next", "Last", "Next ruling", "Key"]
    page = (await tap(table.staff, page, "Next ruling")).response
    assert "clio, before the dice: “High ground”" in text_of(page)
    page = (await tap(table.staff, page, "Next")).response
    assert "Ada lunges at dawn." in text_of(page)
    assert "Ada · Attack" in text_of(page)
    page = (await tap(table.staff, page, "Next")).response
    said, entry = text_of(page).replace("\\", ""), (await table.journal())[4].entry
    assert f"Ada, attack: d10 [{' '.join(str(die.face) for die in entry.dice if die.purpose == 'attack')}]" in said
    assert "+ 2 Fato ‹Fato #3›" in said
    assert "#3: clio, before the dice: “High ground”" in said
    assert "Withdrawn by the Fato at #6" in said
    assert [each.title for each in page.embeds[-2:]] == ["Before", "After"]
    assert "Next" not in buttons((await tap(table.staff, page, "Last")).response)
    assert "ends at" in await table.refused(table.staff, "audit show", entry=999)


async def test_a_fatos_rulings_are_listed_across_duels_and_pages(table):
    await ruled_duel(table)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.do(table.fato, "fato end", result="draw", reason="Nightfall")
    page = (await table.do(table.staff, "audit rulings", fato=table.fato)).response
    said = text_of(page) + text_of((await tap(table.staff, page, "Older")).response)
    reasons = ["Nightfall", "Tapped by mistake", "Misread the post", "Forgot the rain", "Only a scratch", "High ground"]
    assert re.findall("“(.*)”", said) == reasons
    assert "none" in reply(await table.do(table.staff, "audit rulings", fato=table.ada))


async def test_changes_show_who_changed_what_from_what(table):
    await table.roles()
    await table.character(table.ada)
    await table.do(table.ada, "character delete", name="Ada")
    for hours in range(1, 8):
        await table.do(table.admin, "setup pace", pace=f"{hours}h")
    page = (await table.do(table.staff, "audit changes")).response
    assert "· aldo ·" in text_of(page)
    assert "Pace: 48 hours → 1 hour" in text_of(page)
    assert f"Staff role: — → <@&{table.staff_role.id}>" in text_of((await tap(table.staff, page, "Older")).response)
    said = reply(await table.do(table.staff, "audit changes", person=table.ada))
    assert re.findall("created|deleted|Settings", said) == ["deleted", "created"]
    assert re.search(r"strength: \d", said)
    assert "Ada" not in reply(await table.do(table.staff, "audit changes", kind="settings"))


async def test_changes_to_a_sheet_and_to_house_rules_show_only_what_differs(table):
    await table.roles()
    await table.character(table.ada)
    await table.do(table.ada, "character edit", changes="strength 4")
    await table.do(table.admin, "setup options", approval=True)
    await table.do(table.ada, "character edit", changes="strength 3")
    await table.do(table.admin, "setup house", ruleset="bannoch", setting="quiet_rounds", value="7")
    said = reply(await table.do(table.staff, "audit changes")).replace("*", "").splitlines()
    assert said[1].startswith("House rules for Bannoch (dice) v1")
    assert said[2] == "rounds with no hit before a draw: 40 → 7"
    assert "proposed › strength: 4 → 3" in said
    assert any(line.startswith("strength: 5 → 4") and "dexterity" not in line for line in said)


async def test_dice_are_counted_once_each_for_the_server_and_for_a_player(table):
    await table.roles()
    await table.duel()
    await exchange(table)
    rolled = [die for each in await table.journal() for die in each.entry.dice]
    await table.do(table.fato, "fato undo", mode="again", reason="Once more")
    await table.do(table.fato, "fato resume")
    await table.do(table.bruno, "duel surrender")
    for options, rollers in (({}, ("f1", "f2")), ({"player": table.bruno}, ("f2",))):
        said = reply(await table.do(table.staff, "audit dice", **options))
        faces = Counter(die.face for die in rolled if die.roller in rollers and die.sides == 10)
        rows = re.findall(r"^ +(\d+) +(\d+) +([\d.]+)", said.partition("d10 · ")[2], re.MULTILINE)
        assert rows == [(str(face), str(faces[face]), f"{faces.total() / 10:g}") for face in range(1, 11)]
        assert "too few" in said


@pytest.mark.parametrize(
    ("statistic", "freedom", "chance"),
    [(3.841, 1, 0.05), (9.210, 2, 0.01), (11.070, 5, 0.05), (27.877, 9, 0.001), (18.338, 19, 0.5), (0, 5, 1)],
)
def test_the_chi_squared_tail_agrees_with_the_printed_tables(statistic, freedom, chance):
    assert fairness.chi_squared_tail(statistic, freedom) == pytest.approx(chance, rel=1e-3)


def test_a_loaded_die_is_unusual_and_a_level_one_is_not():
    level = Counter(dict.fromkeys(range(1, 101), 3))
    assert fairness.chance_of(fairness.rows_of(100, level)) == 1
    assert fairness.chance_of(fairness.rows_of(100, level + Counter({100: 40}))) < fairness.UNUSUAL
