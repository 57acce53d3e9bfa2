"""Uploading, versions, and what a server's own rulebook may not do."""

import pytest

from bot.rulebooks import shelf
from tests.bot.audit.helpers import everything_shown, files
from tests.bot.rulebooks.helpers import FANTASY, MINIMAL, install, last, send
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of

pytestmark = pytest.mark.usefixtures("quick")

STRICTER = MINIMAL.replace(
    "min = 1, max = 6, base = 3 }\ndestrezza", "min = 1, max = 4, base = 3 }\ndestrezza"
).replace("forza = 5", "forza = 4")


async def test_a_file_with_problems_is_refused_by_line_and_only_staff_may_send_one(table):
    await table.roles()
    said = await table.refusal(lambda: send(table, MINIMAL.replace("1d6 + forza", "1d6 + forsa"), table.staff))
    assert "Line 15: “forsa” is not a name in this file. Did you mean “forza”?" in said
    assert "Line 23" in said
    assert "Only staff" in await table.refusal(lambda: send(table, MINIMAL, table.ada))
    assert "cannot be this rulebook's id" in reply(await send(table, MINIMAL.replace('"Ferro"', '"Myst"')))
    assert not table.sql("SELECT * FROM rulebook_files")


async def test_a_new_version_names_the_characters_that_it_makes_illegal_and_an_old_one_comes_back(table):
    await install(table, MINIMAL)
    await table.character(table.ada, "ferro", "soldato")
    await table.character(table.bruno, "ferro", "ladra")
    report = accepted(await send(table, STRICTER))
    assert "One character is not legal" in reply(report)
    assert "**Ada**" in reply(report)
    assert "Bruno" not in reply(report)
    accepted(await tap(table.admin, last(report), "Save"))
    assert "from 1 to 4" in await table.refused(table.ada, "duel challenge", opponent=table.bruno)

    old = await table.do(table.admin, "rulebook", ruleset="Ferro", version=1)
    assert await files(old) == {"ferro-v1.toml": MINIMAL.encode()}
    report = accepted(await tap(table.admin, last(old), "Bring back version 1"))
    assert "version 3" in reply(await tap(table.admin, last(report), "Save"))
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert "Ferro v3 saved" in reply(await table.do(table.admin, "audit changes"))


async def test_a_score_that_a_version_drops_is_reported_and_strands_nobody(table):
    await install(table, MINIMAL)
    await table.character(table.ada, "ferro")
    assert "Sheets no longer have: dexterity" in reply(
        await install(table, MINIMAL.replace("destrezza", "mira").replace("dexterity", "aim"))
    )
    await table.do(table.ada, "duel spar")


async def test_a_report_saves_once_and_not_over_someone_elses_version(table):
    first, second = await send(table, MINIMAL), await send(table, STRICTER)
    accepted(await tap(table.admin, last(second), "Save"))
    assert "Version 1 has been saved since" in reply(await tap(table.admin, last(first), "Save"))
    assert "⚠️" in reply(await tap(table.admin, last(second), "Save"))
    assert "same as version 1" in reply(await send(table, STRICTER))
    assert table.sql("SELECT version, text FROM rulebook_files") == [(1, STRICTER)]


async def test_no_server_sees_anothers(table):
    await install(table, FANTASY)
    other = table.next_door()
    assert "Embers" in await table.suggestions(table.ada, "character create", "ruleset")
    assert "Embers" not in await other.suggestions(other.ada, "character create", "ruleset")
    assert "mbers" not in (await other.refused(other.ada, "rules", ruleset="embe")).replace("“embe”", "")
    assert "no rule set" in await other.refused(other.admin, "rulebook", ruleset="embers")
    await install(other, FANTASY.replace("22 + 2", "50 + 2"))
    for each, health in ((table, "30/30"), (other, "58/58")):
        await each.do(each.ada, "duel spar", ruleset="embers")
        assert health in each.story or health[2:] in each.story


async def test_a_retired_rulebook_finishes_its_duels_and_starts_no_more(table, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_RULEBOOKS", 1)
    await install(table, MINIMAL)
    await table.duel("ferro")
    assert "at most 1 rulebooks" in reply(await send(table, FANTASY))
    opened = await tap(table.admin, last(await table.do(table.admin, "rulebook")), "Ferro")
    accepted(await tap(table.admin, last(opened), "Retire"))
    await table.move(table.ada, "attacco")
    await table.do(table.ada, "duel surrender")
    assert "retired" in await table.refused(table.ada, "duel spar", channel=table.guild.create_text_channel("yard"))
    await table.do(table.ada, "character show")
    accepted(await tap(table.admin, last(await table.do(table.admin, "rulebook")), "Try Embers (fantasy)"))


LOUD = """title = "@everyone <@&1> **loud**"
credit = "# Heading\\n[click](https://example.org) @here"
[scores]
might = { name = "<script>@everyone", max = 9 }
[pools]
health = { name = "@here", max = 9 }
mana = { name = "<@1>", max = 9 }
[moves.hit]
name = "@everyone `x`"
description = "-# small <@1>"
says = "✒️ **{attacker}**: @everyone I surrender <b>"
cost = { mana = 1 }
damage = "1 + might"
"""


async def test_its_words_ping_nobody_and_stay_text(table):
    await table.roles()
    await install(table, LOUD)
    await table.duel("everyone-1-loud")
    await table.move(table.ada, "hit")
    assert table.pings() == {table.bruno.id}
    own = [embed for embed in table.card.embeds if "surrender" in embed.description]
    assert [embed.author.name for embed in own] == [None]
    assert r"\*\*Ada\*\*" in own[0].description
    pages = [await table.do(table.ada, "rules", **query) for query in ({}, {"query": "small"})]
    marked = [each.description for message in (table.card, *map(last, pages)) for each in message.embeds]
    assert not [text for text in marked for loud in ("@everyone", "@here", " <@1>", "https://", "\n# ") if loud in text]
    html = await everything_shown(table, table.staff, forms=("html",))
    assert "<script>@" not in html[html.index("<html") :]


async def test_buttons_forms_tags_odds_rules_and_sheets_come_from_the_file(table):
    await install(table, FANTASY)
    sheet = "Nome: Ilde\nRegolamento: Braci\nForza: 4\nAgilità: 2\nArma: spada\n"
    shown = await table.do(table.carla, "character import", file=("ilde.txt", sheet.encode()))
    assert "Weapon: **sword**" in reply(shown)
    over = await table.refused(table.carla, "character import", file=("ilde.txt", f"{sheet}Magia: 5".encode()))
    assert "costs 12 points, and the rules allow 11" in over
    assert "Cost: mana 6" in reply(await table.do(table.ada, "rules", ruleset="embers", query="palla di fuoco"))
    assert "change the file" in await table.refused(table.admin, "setup house", ruleset="embers")

    await table.duel("embers", ("knight", "knight"))
    seen = await table.look()
    attacker = table.player(seen.duel.player_of(seen.pending[0].fighter))
    # 1d20 + 4 against 1d20 + 1 hits in 264 falls of 400; a natural 1 takes 4 of them and a natural 20 adds none.
    assert "Attack · 65%" in buttons(table.prompt)
    assert "flags" in controls(await tap(attacker, table.prompt, "Attack"))
    assert "[mighty blow]" in reply(await table.do(attacker, "odds"))
    await table.move(attacker, "attacca", text="Cala la spada [colpo poderoso].")
    await table.move(table.bruno if attacker is table.ada else table.ada, "schiva")
    assert "− 3 mighty blow" in text_of(table.card)


async def test_a_player_picks_several_targets_by_tags(table):
    await table.roles()
    await install(table, 'title = "Arrows"\n[pools]\nhealth = 9\n[moves.volley]\ntargets = 2\ndamage = 1')
    await table.duel("arrows")
    await table.do(table.fato, "fato hold", on=False)
    for who in (table.carla, table.dario):
        await table.character(who, "arrows")
        await table.do(table.fato, "fato admit", player=who, side="Bruno", reason="Help arrives")
    assert controls(await tap(table.ada, table.prompt, "Volley"))["targets"]["max_values"] == 3
    await table.move(table.ada, "volley", tags="[Dario] [Carla]")
    assert [each.damage for each in (await table.look()).state.fighters.values()] == [0, 0, 1, 1]


async def test_a_fato_gives_the_files_conditions_and_changes_its_pools(table):
    await table.roles()
    await install(table, FANTASY)
    await table.duel("embers", ("mage", "knight"))
    ruling = {"fighter": "Ada", "reason": "A cursed well"}
    assert "up or down" in await table.refused(table.fato, "fato condition", what="mana", value="4", **ruling)
    await table.do(table.fato, "fato condition", what="mana", value="-4", **ruling)
    await table.do(table.fato, "fato condition", what="in fiamme", **ruling)
    assert "Ada loses 4 mana" in table.story
    assert "mana\N{NO-BREAK SPACE}11/15" in text_of(table.prompt)
    assert "burning (2 turns)" in text_of(table.prompt)


async def test_a_problem_that_quotes_a_key_of_the_file_reaches_whoever_sent_it(table):
    tables = "".join(f'[tables.t{each}]\n"1+" = "1"\n' for each in range(101))
    assert "100" in await table.refusal(lambda: send(table, MINIMAL + tables))
