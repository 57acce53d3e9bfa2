"""Fleeing and free actions under the More button, and the terms that every rule set has."""

from tests.bot.table import accepted, buttons, controls, reply, tap


async def test_the_rare_moves_sit_under_one_button_in_every_rule_set(table, ruleset):
    await table.duel(ruleset)
    labels = [each.partition(" · ")[0] for each in buttons(table.prompt)]
    assert (labels[-1], {"Flee", "Other action"} & set(labels)) == ("More…", set())
    seen = await table.look()
    who = table.player(seen.duel.player_of(seen.pending[0].fighter))
    more = await tap(who, table.prompt, "More…")
    assert "No Fato is in the chair" in reply(more)
    assert {"Flee", "Other action"} <= set(buttons(more.response))
    accepted(await who.submit_modal(await tap(who, more.response, "Other action"), {"text": "I cut the rope."}))
    await table.play_until(lambda seen: seen.state.attempts_made, prefer=("confirm", "guard", "wait"))
    assert "I cut the rope." in table.story
    assert "With no Fato to judge it" in table.story


async def test_more_is_only_for_whoever_is_due_and_its_buttons_go_stale(duel):
    table = duel
    assert "not your turn" in await table.refusal(lambda: tap(table.bruno, table.prompt, "More…"))
    more = await tap(table.ada, table.prompt, "More…")
    assert controls(await tap(table.ada, more.response, "Other action"))["text"]["required"]
    await table.move(table.ada, "pass")
    await table.move(table.bruno, "pass")
    assert "out of date" in await table.refusal(lambda: tap(table.ada, more.response, "Flee"))


async def test_more_also_holds_what_may_be_done_out_of_turn(table):
    await table.duel("myst")
    await table.move(table.ada, "attack", tags="[final]")
    more = await tap(table.ada, table.prompt, "More…")
    accepted(await table.ada.submit_modal(await tap(table.ada, more.response, "Forgo"), {}))
    await table.move(table.bruno, "wait")
    assert "forgoes this round's action" in table.story


async def test_a_flight_that_succeeds_ends_the_duel(duel):
    table = duel
    seen = await table.look()
    while seen.duel.status != "ended":
        await table.move(table.player(seen.duel.player_of(seen.pending[0].fighter)), "fuggi")
        seen = await table.look()
    assert [each.out for each in seen.state.fighters.values()].count("fled") == 1
    assert table.story.count("❌") == seen.state.attempts_made - 1
    assert not {"💥", "🛡"} & set(table.story)


async def test_first_blood_is_on_the_challenge_and_the_board_and_ends_the_duel(table):
    await table.duel(terms="[primo sangue]")
    assert "first blood" in table.story
    assert "House rule" in table.story
    assert "To first blood" in table.story
    seen = await table.finish(prefer=("attack", "take"))
    assert [each.out for each in seen.state.fighters.values() if each.damage] == ["bloodied"]
    assert "~~ bloodied" in table.story


async def test_a_number_of_turns_is_counted_down_and_decided_by_health(table):
    await table.roles()
    assert "[rounds 5]" in await table.suggestions(table.ada, "duel challenge", "terms")
    await table.duel(terms="[2 turni]")
    assert "rounds: 2" in table.story
    assert "Turns left: 2 of 2" in table.story
    await table.do(table.fato, "fato condition", what="damage", fighter="Ada", value="1", reason="A stumble")
    assert (await table.finish(prefer=("pass",))).duel.winners == ("f2",)
    assert table.story.count("✒️ Ada") == table.story.count("✒️ Bruno") == 2
