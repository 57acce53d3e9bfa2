import re

import pytest

from tests.bot.audit.helpers import checked, exchange, exported
from tests.bot.duels.fato.helpers import damage, first_outcome, strikes
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


async def rule(table, command, **options):
    return await table.do(table.fato, f"fato {command}", reason="r", **options)


def number_on(card):
    return int(re.findall(r"#(\d+)", text_of(card).rpartition("📜")[2])[0])


async def test_taking_back_a_modifier_keeps_an_overruling_and_a_test(duel):
    table = duel
    await rule(table, "modifier", fighter="Ada", amount=2)
    modifier = number_on(table.card)
    await exchange(table)
    await rule(table, "test", fighter="Bruno", score="strength")
    tested = (await table.journal())[-1].events
    await rule(table, "overrule", outcome="damage", damage=11, text="It bites deep.")
    assert "ruling stands in place of this: a hit, for 11 damage" in text_of(table.card)
    await rule(table, "undo", mode="again", entry=modifier)
    assert await damage(table) == {"f1": 0, "f2": 11}
    assert (await table.journal())[-1].events == tested
    said = reply(await rule(table, "undo", mode="choose"))
    assert "overruling of the outcome of Ada" in said
    assert "cannot stand" in text_of(table.card)
    assert checked(await exported(table)).fault is None


async def test_the_number_on_an_overrulings_card_overrules_it_again_or_takes_it_back(duel):
    table = duel
    await exchange(table)
    natural = await damage(table)
    await table.move(table.bruno, "attack")
    await rule(table, "overrule", outcome="damage", damage=11, text="It bites deep.")
    first = number_on(table.card)
    await rule(table, "overrule", outcome="damage", damage=7, text="Less so.", entry=first)
    assert (await damage(table))["f2"] == 7
    await rule(table, "undo", mode="again", entry=number_on(table.card))
    assert (await damage(table))["f2"] == 11
    await rule(table, "undo", mode="again", entry=first)
    assert await damage(table) == natural
    assert (await table.look()).pending[0].defence


async def test_the_default_is_the_exchange_in_play_and_the_panel_offers_the_others(duel):
    table = duel
    await rule(table, "modifier", fighter="Ada", amount=9)
    await exchange(table)
    after_the_hit = (await table.look()).state
    await table.move(table.bruno, "attack")
    panel = await table.do(table.fato, "fato take")
    assert re.search(r"An undo would withdraw\n`#\d+` Bruno · [^\n]*$", reply(panel))
    form = await tap(table.fato, panel.response, "Undo")
    points = controls(form)["point"]["options"]
    assert [(each["label"].split()[1], each["default"]) for each in points] == [
        ("Bruno", True),
        ("Ada", False),
        ("Ada", False),
    ]
    await rule(table, "undo", mode="choose")
    assert (await table.look()).state == after_the_hit
    form = await tap(table.fato, panel.response, "Undo")
    given = {"point": [points[1]["value"]], "mode": ["choose"], "reason": "r"}
    accepted(await table.fato.submit_modal(form, given))
    assert not await strikes(table)


@pytest.mark.parametrize("mode", ["choose", "again"])
async def test_an_undo_is_taken_back_until_someone_moves(table, mode):
    await table.roles()
    await table.duel("sfida")
    await first_outcome(table)
    await table.do(table.fato, "fato take")
    await table.move(table.ada, "attack", "Hush.")
    before = await table.look()
    await rule(table, "undo", mode=mode)
    await rule(table, "undo", mode=mode, entry=2)
    for _ in range(2):
        form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "Take back the undo")
        accepted(await table.fato.submit_modal(form, {"reason": "r"}))
    after = await table.look()
    assert (after.state, after.duel.status, "Hush." in table.story) == (before.state, "running", False)
    assert not any("Withdrawn" in each.content for each in table.cards())
    assert "✒️ Hush." not in buttons((await table.do(table.ada, "duel mine")).response)
    await table.move(table.bruno, "attack")
    assert table.story.count("Hush.") == 1
    await rule(table, "undo", mode="choose")
    await table.move(table.bruno, "attack")
    assert "until someone moves" in await table.refused(table.fato, "fato undo", mode="back", reason="r")
    assert checked(await exported(table)).fault is None


@pytest.mark.parametrize("held_at_first", [True, False])
async def test_a_changed_outcome_waits_and_its_correction_is_signed_as_seen(duel, held_at_first):
    table = duel
    await table.do(table.fato, "fato hold", on=held_at_first)
    await exchange(table)
    await table.do(table.fato, "fato publish" if held_at_first else "fato hold")
    await table.move(table.bruno, "attack")
    (old,) = await strikes(table)
    await rule(table, "modifier", fighter="Ada", amount=9, applies="attack")
    panel = await rule(
        table, "undo", mode="again", entry=next(each.entry.number for each in await table.journal() if each.answer)
    )
    assert "came out differently" in reply(panel)
    assert not await strikes(table)
    assert "having seen the dice" in text_of(table.card)
    assert "waiting for the Fato" in await table.refused(table.bruno, "declare", action="parry", text="…")
    await table.restart()
    await table.do(table.fato, "fato publish", text="Now it lands.")
    (new,) = await strikes(table)
    assert (new.working[0].faces[:-9], new.working[1]) == (old.working[0].faces, old.working[1])
    assert [(each.fighter, each.defence) for each in (await table.look()).pending] == [("f1", True)]
    assert not re.search(rb"#\d+: [^\n]*before the dice", await exported(table, "markdown"))


async def test_a_fato_who_freezes_is_seated_sees_the_dispute_and_reads_the_log(duel):
    table = duel
    await table.move(table.ada, "attack")
    assert "staff" in await table.refused(table.fato, "audit show")
    assert "Your panel" in reply(await table.do(table.fato, "duel freeze", reason="Wait"))
    assert "Ada · Attack" in reply(await table.do(table.fato, "fato queue"))
    await table.do(table.fato, "fato hold")
    await rule(table, "act", fighter="Bruno", action="parry")
    assert "Ada would" in reply(await table.do(table.fato, "fato queue"))
    await table.do(table.fato, "audit show")
    assert (await table.do(table.fato, "audit export")).response.attachments


async def test_rulings_go_to_several_and_a_condition_of_the_fatos_own_runs_its_course(any_duel):
    table = any_duel
    await rule(table, "condition", what="damage", fighter="Ada, Bruno", value="2")
    await rule(table, "condition", what="healing", fighter="tutti", value="1")
    assert await damage(table) == {"f1": 1, "f2": 1}
    await rule(table, "modifier", fighter="everyone", amount=-99, applies="damage", lasting=True)
    more = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "More…")
    form = await tap(table.fato, more.response, "Your own condition")
    given = {"fighter": ["f1", "f2"], "condition": "avvelenato", "rounds": "1", "reason": "r"}
    accepted(await table.fato.submit_modal(form, given | {"effects": "-1 attacco, 1 danno a round"}))
    assert "avvelenato (last round)" in text_of(table.card)
    await table.play_until(lambda seen: not seen.state.afflictions)
    assert "Bruno takes 1 damage (avvelenato)" in table.story
    assert re.search(r"[−+] 1 avvelenato", table.story)
    assert not any(b"avvelenato" in each.body for each in await table.journal())
