import pytest

from tests.bot.audit.helpers import checked, exported
from tests.bot.duels.fato.helpers import damage, strikes
from tests.bot.table import accepted, controls, reply, tap


@pytest.fixture
async def asked(duel):
    """Ada has described a spell, and the Fato is asked."""
    await duel.do(duel.fato, "fato take")
    await duel.move(duel.ada, "other", "Fire leaps from my hand.")
    return duel


async def judged(table, verdict="success", **typed):
    form = await tap(table.fato, table.prompt, "Judge the action")
    return await table.fato.submit_modal(form, {"verdict": [verdict], "reason": "It is in her grimoire", **typed})


async def test_one_form_judges_it_in_every_rule_set_across_a_restart(any_duel):
    table = any_duel
    seen = await table.look()
    by = seen.pending[0].fighter
    await table.move(table.player(seen.duel.player_of(by)), "other", "Fire leaps from my hand.")
    await table.play_until(lambda seen: seen.referee.to_judge(seen.state), prefer=("confirm", "guard", "wait"))
    assert table.pings() == {table.fato.id}
    assert "Fire leaps from my hand." in table.story
    await table.restart()
    accepted(await judged(table, success="nemici: 2 danni\nself: +1 attack lasting"))
    assert await damage(table) == {each: 0 if each == by else 2 for each in seen.names}
    assert [each.fighter for each in (await table.look()).state.modifiers] == [by]


async def test_a_test_with_its_stakes_is_in_the_channel_and_in_every_export(asked):
    table = asked
    accepted(
        await judged(table, "test:dexterity", difficulty="1", success="Bruno: 1d4+4 danni", failure="Ada: 2 danni")
    )
    (outcome,) = await strikes(table)
    dealt = await damage(table)
    assert (dealt["f1"], 5 <= dealt["f2"] <= 8) == ((0, True) if outcome.hit else (2, False))
    await table.do(table.bruno, "duel surrender")
    for told in (table.story, *[(await exported(table, each)).decode() for each in ("markdown", "html", "csv")]):
        for part in ("a test of dexterity", "If it fails", "It is in her grimoire"):
            assert part in told
    assert checked(await exported(table)).fault is None


async def test_only_the_fato_judges_and_a_slip_keeps_the_whole_form(asked):
    table = asked
    for label in ("Judge the action", "Leave it to the rules"):
        await table.refusal(lambda label=label: tap(table.ada, table.prompt, label))
    refusal = await judged(table, success="Brnuo: 5 danni")
    assert "Did you mean “bruno”" in reply(refusal)
    form = await tap(table.fato, refusal.response, "Reopen the form")
    assert controls(form)["success"]["value"] == "Brnuo: 5 danni"
    accepted(await table.fato.submit_modal(form, {"verdict": ["success"], "success": "Bruno: 5 danni", "reason": "r"}))
    assert (await damage(table))["f2"] == 5


async def test_a_form_opened_for_one_action_does_not_judge_the_next(asked):
    table = asked
    form = await tap(table.fato, table.prompt, "Judge the action")
    accepted(await tap(table.fato, table.prompt, "Leave it to the rules"))
    assert "stand as written" in table.story
    await table.move(table.bruno, "other")
    late = {"verdict": ["success"], "reason": "r"}
    assert "out of date" in reply(await table.fato.submit_modal(form, late))


async def test_undo_takes_a_judgement_back_to_be_made_afresh_or_resolves_it_again(asked):
    table = asked
    await judged(table, success="Bruno: 5 danni")
    await table.do(table.fato, "fato undo", mode="again", entry=(await table.look()).duel.entries, reason="Too much")
    assert (await damage(table))["f2"] == 0
    accepted(await judged(table, "test:dexterity", success="Bruno: 1d6 danni", failure="Ada: 1d6 danni"))
    first = await damage(table)
    await table.do(table.fato, "fato undo", mode="again", reason="Let me see")
    assert await damage(table) == {"f1": 0, "f2": 0}
    await table.do(table.fato, "fato resume")
    assert (await damage(table), (await table.look()).pending[0].fighter) == (first, "f2")


async def test_undo_goes_back_only_to_the_judged_action_and_not_to_the_blow_before(asked):
    table = asked
    await judged(table, "failure")
    await table.move(table.bruno, "attack")
    await table.move(table.ada, "take")
    await table.move(table.ada, "other")
    await judged(table, success="Bruno: 5 danni")
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert (len(await strikes(table)), (await table.look()).pending[0].fighter) == (1, "f1")


async def test_a_test_is_held_and_overruled_before_or_after_it_is_published(asked):
    table = asked
    await table.do(table.fato, "fato hold")
    panel = await judged(table, "test:strength", success="Bruno: 5 danni", failure="Ada: 2 danni")
    assert "Ada's attempt (Other action) would" in reply(panel)
    form = await tap(table.fato, panel.response, "Overrule")
    accepted(await table.fato.submit_modal(form, {"outcome": ["hit"], "reason": "Well written"}))
    assert await damage(table) == {"f1": 0, "f2": 5}
    await table.do(table.fato, "fato overrule", outcome="miss", reason="On second thoughts")
    assert await damage(table) == {"f1": 2, "f2": 0}
    assert "The attempt is overruled: it fails" in table.story


async def test_a_fato_called_afterwards_can_still_judge_it(duel):
    table = duel
    await table.move(table.ada, "other")
    await table.do(table.fato, "fato undo", mode="again", reason="I will judge it")
    await table.do(table.fato, "fato resume")
    accepted(await judged(table, success="Bruno: prono"))
    assert (await table.look()).state.fighters["f2"].conditions == {"prone": 1}


async def test_an_absent_fato_holds_nothing_up_for_ever(asked):
    table = asked
    await table.env.advance_time(table.services.config.duels.fato_wait_hours * 3600 + 60)
    assert "With no Fato to judge it" in table.story
    assert (await table.look()).pending[0].fighter == "f2"
