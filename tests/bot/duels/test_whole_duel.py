from tests.bot.table import accepted, buttons, controls, tap, text_of


async def test_a_duel_is_fought_to_its_end_by_slash_commands(table, ruleset):
    await table.duel(ruleset)
    ended = await table.finish()
    assert "🏁" in text_of(table.card)
    assert ended.duel.secrets[0] in text_of(table.card)
    assert ended.duel.head in text_of(table.card)
    assert [target.split(":")[1] for card in table.cards() for target in buttons(card).values()] == ["story"]


async def test_a_duel_is_fought_by_buttons_and_forms_alone_across_restarts(table):
    for who in (table.ada, table.bruno):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    accepted(await tap(table.bruno, table.card, "Accept"))
    attacker, defender, written = table.ada, table.bruno, []
    while "🏁" not in text_of(table.card):
        written += [f"*Blow {len(written)}* falls.", f"**Guard {len(written)}** rises."]
        assert table.pings() == {attacker.id}
        form = await tap(attacker, table.card, "Attack")
        accepted(await attacker.submit_modal(form, {"text": written[-2], "support": ["power"]}))
        if len(written) == 2:
            await table.restart()
        assert table.pings() == {defender.id}
        form = await tap(defender, table.card, "Parry")
        assert list(controls(form)) == ["text", "then", "then_with"]
        if len(written) == 4:
            await table.restart()
        accepted(await defender.submit_modal(form, {"text": written[-1]}))
        attacker, defender = defender, attacker
    posted = [embed.description for card in table.cards() for embed in card.embeds if embed.author.name]
    assert posted == written
    assert len(written) > 4
    assert "wins the duel" in text_of(table.card)
