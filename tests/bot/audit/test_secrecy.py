import json
import re
from random import Random

import discord
import pytest

from tests.bot.audit.helpers import checked, everything_shown, exchange, exported, rechained
from tests.bot.table import reply, tap

COMMANDS = ("search", "show", "export", "verify", "dice", "changes")
READABLE = ("html", "markdown", "csv")


async def test_someone_without_the_role_gets_nothing(table):
    await table.roles()
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    for who in (table.carla, table.fato, table.admin):
        for name in COMMANDS:
            assert "staff" in await table.refused(who, f"audit {name}")
        assert "staff" in await table.refused(who, "audit rulings", fato=table.fato)
        assert await table.refused(who, "audit export", duel=1) == await table.refused(who, "audit export", duel=9)
        assert await table.suggestions(who, "audit show", "duel") == {}
        assert await table.suggestions(who, "audit search", "character") == {}
    assert await table.suggestions(table.staff, "audit show", "duel") == {"1 · Ada against Bruno": 1}
    assert await table.suggestions(table.staff, "audit search", "character", "B") == {"Bruno": "bruno"}


async def test_a_fighter_exports_their_duel_once_it_has_ended_and_can_do_no_more(table):
    await table.roles()
    await table.duel()
    await table.refused(table.ada, "audit export")
    assert await table.suggestions(table.ada, "audit export", "duel") == {}
    await table.do(table.bruno, "duel surrender")
    assert await exported(table, who=table.ada) == await exported(table)
    assert list((await table.suggestions(table.ada, "audit export", "duel")).values()) == [1]
    await table.refused(table.ada, "audit show")


async def test_a_button_stops_working_when_the_role_is_lost(table):
    await table.roles()
    await table.duel()
    await exchange(table)
    shown = await table.do(table.staff, "audit show")
    await table.do(table.admin, "setup roles", staff=table.fato_role)
    result = await tap(table.staff, shown.response, "Next")
    assert "staff" in result.followups[-1].content
    assert "Entry #1 " in shown.response.content


async def test_another_servers_staff_see_nothing_of_this_one(table):
    await table.roles()
    await table.duel()
    await table.do(table.fato, "fato end", result="draw", reason="Dusk")
    other = table.env.create_guild("Elsewhere")
    channel = other.create_text_channel("hall")
    role = other.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    boss = other.add_member(table.env.create_user("boss"), roles=[role])
    clio = other.add_member(table.fato.user)
    for name in ("show", "export", "verify"):
        assert "no duel 1" in await table.refused(boss, f"audit {name}", channel, duel=1)
    for name, options in (("search", {}), ("search", {"character": "Ada"}), ("changes", {}), ("dice", {})):
        assert "No " in reply(await table.do(boss, f"audit {name}", channel, **options))
    assert "none" in reply(await table.do(boss, "audit rulings", channel, fato=clio))
    assert await boss.autocomplete(channel, "audit show", "duel", "") == []
    assert await boss.autocomplete(channel, "audit search", "character", "") == []


async def test_a_running_duels_secret_is_never_shown_even_after_a_reopening(table):
    await table.roles()
    await table.duel()
    await exchange(table)
    assert (await table.look()).duel.secrets[0] not in await everything_shown(table, table.staff)
    await table.do(table.bruno, "duel surrender")
    await table.do(table.fato, "fato undo", mode="choose", reason="A slip")
    old, live = (await table.look()).duel.secrets
    shown = await everything_shown(table, table.staff)
    assert (old in shown, live in shown) == (True, False)
    report = checked(await exported(table))
    assert (report.fault, report.finished) == (None, False)


async def _seal(table, text):
    await table.roles()
    await table.duel("sfida")
    await table.step(Random(1), text=text)
    seen = await table.look()
    (sealed,) = seen.duel.withheld
    return seen, sealed


async def test_a_sealed_choice_and_its_prose_are_shown_only_once_revealed(table):
    _, sealed = await _seal(table, "Hush, a feint")
    await table.ada.submit_modal(await table.slash(table.ada, "duel correct"), {"text": "Hush, a lunge"})
    shown = await everything_shown(table, table.staff)
    assert "Hush" not in shown
    assert "A sealed choice" in shown
    assert f'\\"move\\":\\"{sealed.move}\\"' not in shown
    report = checked(await exported(table))
    assert report.fault is None
    assert {(gap.entry, gap.role) for gap in report.gaps} == {
        *((2, role) for role in ("answer", "state", "prose")),
        *((3, role) for role in ("state", "prose")),
    }
    await table.play_until(lambda seen: not seen.state.sealed)
    shown = await everything_shown(table, table.staff)
    assert "Hush, a feint" in shown
    assert "Hush, a lunge" in shown
    assert f'\\"move\\":\\"{sealed.move}\\"' in shown


async def test_a_shots_secret_aim_and_its_unseen_roll_stay_out_until_the_target_has_answered(table):
    await table.roles()
    await table.duel("myst", ("archer", None))
    # A shot under the base difficulty would ask for no answer.
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=50, reason="A clear shot")
    await table.move(table.ada, "attack", "Hush, the head", tags="[head]")
    seen = await table.play_until(lambda seen: seen.pending[0].defence, prefer=("confirm", "guard"))
    assert seen.state.sealed == ["f1"]
    assert (await table.journal())[-1].entry.dice
    shown = await everything_shown(table, table.staff)
    assert ("Hush" in shown, 'aim\\":\\"head' in shown, '"dice\\":[[' in shown) == (False, False, False)
    assert checked(await exported(table)).fault is None
    await table.step(Random(0))
    shown = await everything_shown(table, table.staff)
    assert ("Hush" in shown, 'aim\\":\\"head' in shown, '"dice\\":[[' in shown) == (True, True, True)


async def test_sealed_prose_that_was_withdrawn_unposted_is_for_staff_once_the_duel_ends(table):
    await _seal(table, "Hush, a feint")
    await table.do(table.fato, "fato undo", mode="choose", entry=2, reason="Too soon")
    assert "Hush" not in await everything_shown(table, table.staff)
    assert {(2, "answer"), (2, "state"), (3, "state")} <= {gap[:2] for gap in checked(await exported(table)).gaps}
    await table.do(table.ada, "duel surrender")
    assert b"Hush" in await exported(table)
    for form in (*READABLE, "json"):
        assert b"Hush" not in await exported(table, form, table.bruno)
    report = checked(await exported(table, who=table.bruno))
    assert (report.fault, [gap[:2] for gap in report.gaps]) == (None, [(2, "prose")])


async def test_a_finished_duel_may_withhold_no_sealed_choice(table):
    await _seal(table, "Hush")
    await table.do(table.bruno, "duel surrender")
    for role in ("answer", "state", "prose"):
        export = json.loads(await exported(table))
        del export["entries"][1]["enclosed"][role]
        export["entries"][1]["withheld"] = [role]
        assert checked(export).fault.entry == 2


@pytest.mark.parametrize("undone", [False, True])
async def test_the_dice_of_a_held_outcome_are_left_out_until_it_is_published(table, undone):
    await table.roles()
    await table.duel()
    await table.do(table.fato, "fato hold")
    await exchange(table)
    held = (await table.journal())[-1].entry
    assert held.dice
    if undone:
        await table.do(table.fato, "fato undo", mode="again", reason="Wait")
    export = json.loads(await exported(table))
    assert len(export["entries"]) == held.number - 1
    assert checked(export).fault is None
    assert "left out" in await table.refused(table.staff, "audit show", entry=held.number)
    assert not re.search(rb"\b\d*d10\b", await exported(table, "csv"))
    assert "Dice checked: 0. Totals checked: 0." in reply(await table.do(table.staff, "audit verify"))
    assert "No finished duel" in reply(await table.do(table.staff, "audit dice"))
    if undone:
        await table.do(table.fato, "fato resume")
    await table.do(table.fato, "fato overrule", outcome="miss", reason="Slips")
    assert len(json.loads(await exported(table))["entries"]) == (await table.look()).duel.entries
    assert re.search(rb"\b\d*d10\b", await exported(table, "csv"))


async def test_staff_who_fight_see_a_hidden_sheet_masked_and_other_staff_see_it(table):
    await table.roles()
    sara = table.sara = table.member("sara", table.staff_role)
    await table.character(sara)
    await table.character(table.ada)
    await table.do(table.ada, "duel challenge", opponent=sara)
    await table.do(sara, "duel accept")
    await table.do(table.fato, "fato npc", name="Ogre", sheet="[endurance 9]", reason="It wakes")
    await table.play_until(lambda seen: seen.pending[0].fighter == "f3" and not seen.pending[0].defence)
    await exchange(table)
    seen = await table.look()
    full = next(each.full for each in seen.referee.view(seen.state, ["f3"]).fighters if each.id == "f3")
    telling = (f"/{full}", "Endurance:\N{NO-BREAK SPACE}9", "Ogre, attack: d10 [")
    for_staff, for_sara = await everything_shown(table, table.staff), await everything_shown(table, sara)
    assert [each in for_staff for each in telling] == [True] * 3
    assert [each in for_sara for each in telling] == [False] * 3
    assert "hidden sheet" in await table.refused(sara, "audit export", format="json")
    await table.do(table.fato, "fato end", result="draw", reason="Dusk")
    whole, masked = await exported(table), await exported(table, who=sara)
    assert (b'endurance\\":9' in whole, b'endurance\\":9' in masked) == (True, False)
    assert (checked(whole).gaps, checked(masked).fault) == ([], None)
    assert {gap.role for gap in checked(masked).gaps} == {"ruling", "events", "state"}

    def drop_one(body, leaf):
        if body["kind"] == "closed":
            leaf["withheld"] = ["state"]
            del leaf["enclosed"]["state"]

    assert checked(rechained(json.loads(whole), drop_one)).fault.problem.key == "fault-missing"
