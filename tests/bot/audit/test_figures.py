"""Every number in the walk and the exports has its reason."""

import re
from random import Random

import pytest

from bot import rulebook_files
from bot.audit import figures, findings
from bot.audit.changed_terms import ChangedTerms
from bot.wording import words_for
from rules import registry
from rules.core import house
from rules.core.dice import ChanceDice
from rules.core.referee import Referee
from rules.core.rulings import Entrant
from tests.bot.audit.helpers import checked, exported
from tests.bot.audit.scribe import Scribe
from tests.bot.audit.test_exports import Page, rendered, rows_of
from tests.bot.rulebooks.helpers import MINIMAL, install, quick_trials
from tests.bot.table import reply, tap
from tests.rules.helpers import random_sheet


@pytest.mark.parametrize("key", [*registry.available(), "fantasy"])
def test_the_sum_that_explains_health_comes_to_that_health(key):
    referee, random = Referee(rulebook_files.find(key)), Random(0)
    entrants = [Entrant(f"f{each}", f"s{each}", random_sheet(referee, random), damage=3) for each in (1, 2, 3)]
    state = referee.start(entrants, {}, ChanceDice(random.random)).state
    for seen in referee.view(state).fighters:
        health, carried = figures.starting_health(words_for("en", referee), referee, state, seen)
        terms, total = re.sub(r"[^0-9+×=]", "", health).split("=")
        products = [[int(each) for each in term.split("×")] for term in terms.split("+")]
        assert sum(each[0] * (each[1:] or [1])[0] for each in products) == int(total) == seen.full
        assert "‹sheet›" in health
        assert f"3 damage from earlier fights, and so starts at {seen.full - 3}/{seen.full}" in carried


def test_only_the_terms_that_come_from_a_changed_value_are_marked():
    ruleset = registry.get("bannoch-tempi")
    referee = Referee(ruleset, house.changed_values(ruleset, {"initiative": 4}))
    marked = set()
    for seed in range(3):
        records = Scribe(referee, seed).records
        changed = ChangedTerms(referee, records)
        for record in records:
            for roll in (rolled.roll for event in record.events for rolled in event.rolls):
                marked |= (keys := changed.of(roll, record.entry.number))
                assert keys == {each.key for each in roll.terms} & {"initiative"}
    assert marked == {"initiative"}


async def test_the_walk_and_every_export_give_health_wounds_successes_and_house_rules(table):
    await table.roles()
    await table.do(table.admin, "setup house", ruleset="bannoch", setting="weapons › sword › damage", value="7")
    await table.do(
        table.admin, "setup house", ruleset="bannoch", setting="supports › feint › success_shift", value="-2"
    )
    await table.do(table.admin, "setup options", wounds=True)
    for who in (table.ada, table.bruno):
        await table.character(who)
    table.sql("UPDATE characters SET data = CAST(json_set(CAST(data AS TEXT), '$.wounds', 4) AS BLOB)")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    await table.do(table.fato, "fato hold")
    await table.move(table.ada, "attack", tags="[feint]")
    await table.move(table.bruno, "parry")
    await table.do(table.fato, "fato overrule", outcome="hit", reason="It lands")
    await table.do(table.admin, "setup house", ruleset="bannoch", setting="weapons › sword › damage", value="2")
    seen = await table.look()
    full, lost = seen.referee.view(seen.state).fighters[1].full, seen.state.fighters["f2"].damage - 4
    due = [
        r"Weapons › sword › damage: 7 ‹changed here› \(default: 4\)",
        rf"Health: \d+ [\w ]+ ‹\w+› \+ \d+ [\w ]+ ‹\w+› × \d+ endurance ‹sheet› = {full}\.",
        rf"4 damage from earlier fights, and so starts at {full - 4}/{full}",
        r"Ada, attack: [^\n]* a face of 5 or more is a success: 7 ‹site› − 2 feint ‹changed here›",
        r"Bruno, parry: [^\n]* a face of 7 or more is a success ‹site›",
        r"7 sword ‹changed here›",
        rf"Bruno, health: {full - 4} − {lost} damage = {full - 4 - lost}",
        "‹changed here› is a house value that this server had changed",
    ]
    pages = [await table.do(table.staff, "audit show", entry=each) for each in (1, seen.duel.entries)]
    walk = "\n".join(map(reply, [*pages, await tap(table.staff, pages[0].response, "Key")])).replace("\\", "")
    sheet = "\n".join(cell for row in rows_of(await exported(table, "csv")) for cell in row.values())
    html, text = (await exported(table, "html")).decode(), (await exported(table, "markdown")).decode()
    for shown in (walk, sheet, Page(html).text, rendered(text).text):
        assert [each for each in due if not re.search(each, shown)] == [], shown


async def test_a_duel_under_a_servers_own_rulebook_replays_from_its_export_alone(table):
    await table.roles()
    with quick_trials():
        await install(table, MINIMAL)
    await table.duel(rulebook_files.from_text(MINIMAL).key)
    await table.play_until(lambda seen: seen.duel.entries > 4 or seen.duel.ending)
    export = await exported(table)
    report = checked(export, strict=True)
    assert (report.fault, report.unchecked, report.replayed > 3) == (None, [], True)
    assert rulebook_files.digest(MINIMAL) in "\n".join(findings.lines("en", report))
    assert b"Health: " in await exported(table, "markdown")
