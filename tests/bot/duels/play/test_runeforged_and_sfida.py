from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


async def test_the_runeforged_card_shows_the_actions_left(table):
    await table.duel("runeforged")
    assert text_of(table.card).count("*3 actions") == 2
    seen = await table.look()
    await table.move(table.player(seen.duel.player_of(seen.pending[0].fighter)), "attack")
    assert "2 actions" in text_of(table.card)


async def test_a_secret_declaration_shows_nowhere_before_its_slot(table):
    await table.roles()
    views = []
    for number, (move, options) in enumerate((("attack", {}), ("move", {"tags": "[metres -3]"})), 1):
        if number == 1:
            await table.duel("sfida", pace="untimed")
        else:
            await table.do(table.ada, "duel challenge", opponent=table.bruno, pace="untimed")
            await table.do(table.bruno, "duel accept")
        count = len(table.cards())
        assert "secret" in reply(await table.move(table.ada, move, f"Hidden plan {number}.", **options))
        assert len(table.cards()) == count
        assert "Hidden plan" not in text_of(table.card)
        status = reply(await table.do(table.bruno, "duel status")).replace(f"Duel {number}", "")
        status = status.partition("\n")[2]
        offered = await table.suggestions(table.bruno, "declare", "action")
        views.append((table.card.embeds[-1].description, list(buttons(table.card)), status, offered))
        await table.move(table.bruno, "wait")
        assert f"Hidden plan {number}." in table.story
        await table.do(table.fato, "fato end", result="draw", reason="Again")
    assert views[0] == views[1]


async def test_sealed_prose_can_be_corrected_and_is_posted_even_if_the_duel_ends_first(table):
    await table.duel("sfida")
    await table.move(table.ada, "attack", "Frist.")
    form = await table.slash(table.ada, "duel correct")
    accepted(await table.ada.submit_modal(form, {"text": "First."}))
    assert "First." not in table.story
    await table.do(table.bruno, "duel surrender")
    assert "First." in table.story


async def test_the_sfida_card_shows_the_difficulty_term_by_term(table):
    await table.duel("sfida", ("archer", None), terms="[distanza 45] [vento 60] [visibilità mediocre]")
    await table.do(table.admin, "fato condition", what="visibility", value="dark", reason="The lamp goes out")
    form = await tap(table.ada, table.prompt, "Attack")
    assert controls(form)["metres"]["value"] == "0"
    accepted(await table.ada.submit_modal(form, {"metres": "0"}))
    await table.move(table.bruno, "wait")
    (line,) = [each for each in table.story.splitlines() if ", difficulty: " in each]
    # The chapter's rows: a long shot −2, bad weather −2, darkness −6; each raises the difficulty.
    assert (line.count("+ 6 "), line.count("+ 2 ") >= 2) == (1, True)
    assert line.split(": ")[1].startswith("15 ")
