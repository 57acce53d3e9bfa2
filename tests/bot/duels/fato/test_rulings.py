import re

from tests.bot.duels.fato.helpers import damage, first_outcome, held_outcome, strikes
from tests.bot.table import accepted, reply, tap, text_of


async def test_a_held_outcome_is_private_until_it_is_published_with_narration(any_duel):
    table = any_duel
    held = await held_outcome(table)
    assert table.pings() == {table.fato.id}
    assert not {"💥", "🛡"} & set(table.story + reply(await table.do(table.ada, "duel status")))
    assert "waiting for the Fato" in await table.refused(table.ada, "declare", action="attack", text="…")
    panel = await tap(table.fato, table.card, "Fato's panel")
    assert "Waiting for you" in reply(panel)
    form = await tap(table.fato, panel.response, "Publish with narration")
    accepted(await table.fato.submit_modal(form, {"text": "Steel *rings*."}))
    assert "Steel *rings*." in table.story
    assert (await strikes(table))[0] == held
    assert "out of date" in await table.refusal(lambda: tap(table.fato, panel.response, "Publish"))


async def test_a_held_outcome_can_be_changed(any_duel):
    table = any_duel
    held = await held_outcome(table)
    await table.do(table.fato, "fato overrule", outcome="damage", damage=2, reason="A graze")
    assert (await damage(table))[held.at] == 2
    assert "A graze" in table.story
    assert "having seen the dice" in table.story


async def test_a_published_outcome_can_be_overruled_either_way(any_duel):
    table = any_duel
    struck = await first_outcome(table)
    outcome_card = next(card for card in reversed(table.cards()) if {"💥", "🛡"} & set(text_of(card)))
    blow = len(await strikes(table))
    await table.do(table.fato, "fato overrule", outcome="damage", damage=3, blow=blow, reason="It bit")
    changed = (await strikes(table))[blow - 1]
    assert (changed.hit, changed.damage, changed.attack) == (True, 3, struck.attack)
    assert "Withdrawn" in next(card for card in table.cards() if card.id == outcome_card.id).content
    await table.do(table.fato, "fato overrule", outcome="miss", blow=blow, reason="No, it slid off")
    assert not (await strikes(table))[blow - 1].hit
    assert (await damage(table))[struck.at] == sum(each.damage for each in await strikes(table) if each.at == struck.at)
    await table.finish()


async def test_overruling_keeps_a_declaration_made_since(duel):
    table = duel
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    await table.move(table.bruno, "attack")
    await table.do(table.fato, "fato overrule", outcome="damage", damage=5, reason="r")
    seen = await table.look()
    assert (seen.pending[0].fighter, seen.pending[0].defence, seen.state.fighters["f2"].damage) == ("f1", True, 5)


async def test_a_modifier_is_shown_journalled_and_counted(any_duel):
    table = any_duel
    for name in ("Ada", "Bruno"):
        await table.do(
            table.fato, "fato modifier", fighter=name, amount=2, applies="attack", lasting=True, reason="High ground"
        )
    assert "Bruno has +2 to attack" in text_of(table.card)
    assert "High ground" in text_of(table.card)
    given = (await table.journal())[-1]
    assert (given.text("reason"), given.ruling.modifier.value) == ("High ground", 2)
    await first_outcome(table)
    rolls = [rolled.roll for record in await table.journal() for event in record.events for rolled in event.rolls]
    assert {abs(term.value) for roll in rolls for term in (*roll.terms, *roll.pool) if term.source == "fato"} == {2}
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=0, reason="Came down")
    assert [each.fighter for each in (await table.look()).state.modifiers] == ["f2"]


async def test_a_ruling_is_journalled_with_whether_the_dice_had_been_seen(duel):
    table = duel
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=1, reason="Before")
    await held_outcome(table)
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=1, reason="After")
    seen = {each.text("reason"): each.entry.saw_dice for each in await table.journal() if each.text("reason")}
    assert seen == {"Before": False, "After": True}
    assert "needs a reason" in await table.refused(table.fato, "fato modifier", fighter="Ada", amount=1, reason=" ")


async def test_everything_that_condition_offers_can_be_set(any_duel):
    table = any_duel
    ruleset = (await table.look()).referee.ruleset
    offered = await table.suggestions(table.fato, "fato condition", "what")
    assert {"damage", "healing", "distance", *ruleset.conditions} <= set(offered.values())
    await table.do(table.fato, "fato condition", what="danni", fighter="Bruno", value="4", reason="A falling tile")
    await table.do(table.fato, "fato condition", what="healing", fighter="Bruno", value="3", reason="A bandage")
    assert (await damage(table))["f2"] == 1
    for label, key in offered.items():
        if key in ruleset.circumstances:
            value = [*await table.suggestions(table.fato, "fato condition", "value", what=label), "9"][0]
            await table.do(table.fato, "fato condition", what=label, value=value, reason="Weather")
        elif key in ruleset.conditions:
            await table.do(table.fato, "fato npc", name=key, side="Bruno", reason="Someone to suffer it")
            await table.do(table.fato, "fato condition", what=label, fighter=key, reason="On")
            assert f"has the condition “{label}”" in text_of(table.card)
            if key in [each.name for each in (await table.look()).in_fight()]:
                await table.do(table.fato, "fato condition", what=label, fighter=key, value="0", reason="Off")
                assert f"loses the condition “{label}”" in text_of(table.card)
    assert (await table.look()).state.options.distance == 9
    assert "Did you mean" in await table.refused(table.fato, "fato condition", what="distanse", reason="r")


async def test_a_test_is_rolled_in_the_open(any_duel):
    table = any_duel
    score = next(iter(await table.suggestions(table.fato, "fato test", "score")))
    await table.do(table.fato, "fato test", fighter="Bruno", score=score, reason="The floor is wet")
    (rolled,) = (await table.journal())[-1].events[0].working
    assert re.search(
        rf"Bruno (passes|fails) the test.*Bruno, .* = {rolled.total} \(needs", text_of(table.card), re.DOTALL
    )


async def test_the_fato_narrates_acts_removes_admits_and_ends(any_duel):
    table = any_duel
    await table.do(table.fato, "fato narrate", text="A bell tolls.")
    assert table.card.embeds[0].description == "A bell tolls."
    due = (await table.look()).pending[0]
    await table.do(table.fato, "fato act", fighter=(await table.look()).names[due.fighter], reason="Away")
    acted = next(each for each in await table.journal() if each.text("reason") == "Away")
    assert (acted.answer.fighter, acted.answer.move) == (due.fighter, due.safe)
    await table.character(table.carla, (await table.look()).duel.ruleset)
    await table.do(table.fato, "fato admit", player=table.carla, side="Bruno", reason="She draws")
    await table.do(table.fato, "fato remove", fighter="Bruno", reason="Dragged off")
    assert [each.name for each in (await table.look()).in_fight()] == ["Ada", "Carla"]
    await table.do(table.fato, "fato end", result="winner", winner="Carla", reason="Guards arrive")
    assert "Bruno and Carla win" in table.story


async def test_a_duel_can_be_drawn_or_annulled(duel):
    assert "Name a winner" in await duel.refused(duel.fato, "fato end", result="winner", reason="r")
    await duel.do(duel.fato, "fato end", result="annulled", reason="Never happened")
    assert "annulled" in duel.story
    await duel.do(duel.fato, "fato undo", mode="choose", reason="It did")
    await duel.do(duel.fato, "fato end", result="draw", reason="Dusk")
    assert "The duel is drawn" in text_of(duel.card)


async def test_a_fato_who_gives_two_moves_for_a_player_is_not_left_thinking_that_both_were_made(duel):
    await duel.move(duel.ada, "attack")
    given = {"fighter": "Bruno", "action": "parry, attack", "reason": "r"}
    assert "one move at a time" in await duel.refused(duel.fato, "fato act", **given)
