import pytest

from tests.bot.simulation import all_at_once
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


@pytest.fixture
async def duel(table):
    await table.duel()
    return table


async def answers(table):
    return [record.answer for record in await table.journal() if record.answer]


async def test_a_move_out_of_turn_is_refused_and_its_prose_comes_back_as_a_draft(duel):
    table = duel
    results = []

    async def too_early():
        results.append(await table.slash(table.bruno, "defend", action="parry", text="I *was* ready."))
        return results[0]

    assert "waiting for Ada" in await table.refusal(too_early)
    assert "I *was* ready." in reply(results[0])
    await table.restart()
    early = await tap(table.bruno, results[0].response, "Reopen the form")
    assert controls(early)["text"]["value"] == "I *was* ready."
    await table.move(table.ada, "attack")
    form = await tap(table.bruno, results[0].response, "Reopen the form")
    accepted(await table.bruno.submit_modal(form, {"text": controls(form)["text"]["value"]}))
    assert "I *was* ready." in table.story


async def test_a_draft_fills_the_next_form_once_and_is_listed_until_then(duel):
    table = duel
    await table.slash(table.ada, "declare", action="fly", text="Up!")
    assert list(buttons((await table.do(table.ada, "duel mine")).response)) == ["✒️ Up!", "Discard a draft…"]
    form = await tap(table.ada, table.card, "Pass")
    assert controls(form)["text"]["value"] == "Up!"
    await table.ada.submit_modal(form, {"text": "Up!"})
    await table.move(table.bruno, "pass")
    assert not controls(await tap(table.ada, table.card, "Pass"))["text"].get("value")


async def test_a_draft_of_an_impossible_move_asks_for_a_move(duel):
    table = duel
    refused = await table.slash(table.ada, "declare", action="dodge", text="Sideways.")
    form = await tap(table.ada, refused.response, "Reopen the form")
    assert [each["value"] for each in controls(form)["move"]["options"]] == ["attack", "pass", "flee", "other"]
    accepted(await table.ada.submit_modal(form, {"move": ["pass"], "text": "Sideways."}))
    assert (await answers(table))[0].move == "pass"


async def test_prose_sent_where_there_is_no_duel_is_kept_too(table):
    refused = await table.slash(table.ada, "declare", action="attack", text="Too soon.")
    assert controls(await tap(table.ada, refused.response, "Reopen the form"))["text"]["value"] == "Too soon."


async def test_a_bystander_and_the_player_who_is_not_due_cannot_use_the_buttons(duel):
    table = duel
    assert "not in this duel" in await table.refusal(lambda: tap(table.carla, table.card, "Attack"))
    assert "not your turn" in await table.refusal(lambda: tap(table.bruno, table.card, "Attack"))


async def test_an_old_button_and_an_old_form_are_refused(duel):
    table = duel
    old = (await table.do(table.ada, "duel status")).response
    old_form = await tap(table.ada, old, "Attack")
    await table.move(table.ada, "pass")
    await table.move(table.bruno, "pass")
    assert "out of date" in await table.refusal(lambda: tap(table.ada, old, "Attack"))
    said = await table.refusal(lambda: table.ada.submit_modal(old_form, {"text": "Late words."}))
    assert "out of date" in said
    assert "Late words." in said


async def test_twenty_simultaneous_clicks_give_one_outcome(duel):
    table = duel
    await table.move(table.ada, "attack")
    forms = [await tap(table.bruno, table.card, "Parry") for _ in range(20)]
    results = await all_at_once(table.env, [lambda form=form: table.bruno.submit_modal(form, {}) for form in forms])
    assert sorted("⚠️" in reply(each) for each in results) == [False] + [True] * 19
    assert [each.move for each in await answers(table)] == ["attack", "parry"]
    assert table.story.count("Ada, attack:") == 1


async def test_a_command_without_text_opens_the_form_with_its_tags_chosen(duel):
    form = await duel.slash(duel.ada, "declare", action="Attacca", tags="[finta]")
    chosen = [each["value"] for each in controls(form)["support"]["options"] if each["default"]]
    assert chosen == ["feint"]


async def test_autocomplete_offers_legal_moves_only_to_whoever_is_due(duel):
    table = duel
    offered = await table.suggestions(table.ada, "declare", "action")
    assert list(offered.values()) == ["attack", "pass", "flee", "other"]
    assert not await table.suggestions(table.bruno, "declare", "action")
    assert not await table.suggestions(table.carla, "defend", "action")
    tags = await table.suggestions(table.ada, "declare", "tags", "[high] fei", action="attack")
    assert list(tags) == ["[high] [feint]"]
    await table.move(table.ada, next(iter(offered)), tags="[high] [feint]")
    fields = (await answers(table))[0].fields
    assert (fields["posta"], fields["support"]) == ("high", "feint")


async def test_the_wrong_command_still_works(duel):
    await duel.do(duel.ada, "defend", action="attack", text="…")
    await duel.do(duel.bruno, "declare", action="schivata", text="…")
    assert [each.move for each in await answers(duel)] == ["attack", "dodge"]


async def test_known_tags_in_prose_count_and_other_brackets_are_prose(duel):
    await duel.move(duel.ada, "attack", "[Piazza del mercato] [Ada] [Attacca] di slancio [FINTA] [posta alta]")
    fields = (await answers(duel))[0].fields
    assert (fields["posta"], fields["support"]) == ("high", "feint")


@pytest.mark.parametrize(("label", "support"), [("Yes, [finta]", "feint"), ("Send, ignoring [fintta]", "none")])
async def test_a_near_miss_in_prose_is_asked_about_before_any_die(duel, label, support):
    table = duel
    asked = await table.slash(table.ada, "declare", action="attack", text="Affonda [fintta]")
    assert "Did you mean the tag [finta]" in reply(asked)
    assert not await answers(table)
    accepted(await tap(table.ada, asked.response, label))
    assert (await answers(table))[0].fields["support"] == support
    assert "Affonda [fintta]" in table.story


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tags": "[high]", "text": "[low]"}, "two different things"),
        ({"text": "[schiva]"}, "does not go with"),
        ({"tags": "[fient]", "text": "…"}, "Did you mean “feint”"),
        ({"target": "Ada", "text": "…"}, "Ada"),
        ({"target": "Nobody", "text": "…"}, "Nobody here is called"),
    ],
)
async def test_a_conflict_or_an_unknown_tag_is_refused(duel, options, cause):
    assert cause in await duel.refused(duel.ada, "declare", action="attack", **options)


async def test_one_post_can_answer_several_decisions_in_a_row(duel):
    table = duel
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry", "Para e risponde. [poi attacca] [finta]")
    made = await answers(table)
    assert [(each.move, each.fields.get("support")) for each in made[1:]] == [("parry", None), ("attack", "feint")]
    said = reply(await table.move(table.ada, "dodge, parry"))
    assert "“Parry” was not made" in said
    assert (await answers(table))[-1].move == "dodge"


async def test_the_context_command_takes_only_ones_own_message(duel):
    table = duel
    mine, theirs = await table.ada.send(table.channel, "Ada *lunges*."), await table.bruno.send(table.channel, "Hm.")
    assert "that you wrote" in await table.refusal(
        lambda: table.ada.context_menu(table.channel, "Use as my action", theirs)
    )
    form = await table.ada.context_menu(table.channel, "Use as my action", mine)
    accepted(await table.ada.submit_modal(form, {"move": ["attack"], "text": controls(form)["text"]["value"]}))
    assert mine.jump_url in table.card.embeds[0].description
    assert (await table.journal())[-1].text("prose") == "Ada *lunges*."


async def test_the_context_command_asks_once_which_of_two_fighters_it_is_for(table):
    await table.duel("myst")
    await table.character(table.ada, "myst", name="Zelda")
    await table.do(table.ada, "duel join")
    await table.do(table.bruno, "duel accept")
    message = await table.ada.send(table.channel, "Zelda *lunges*.")
    asked = await table.ada.context_menu(table.channel, "Use as my action", message)
    form = await tap(table.ada, asked.response, "Zelda")
    assert (form.modal["title"], controls(form)["text"]["value"]) == ("Zelda", "Zelda *lunges*.")


async def test_a_move_costs_two_requests_and_old_cards_keep_only_their_story(duel):
    table = duel
    await table.move(table.ada, "attack", "First.")
    before = len(table.env.http_requests)
    await table.move(table.bruno, "parry", "Second.")
    assert len([each for each in table.env.http_requests[before:] if each.path.startswith("/channels")]) == 2
    assert [bool(card.components) for card in table.cards()] == [False, False, False, True]
    assert "▶️" not in text_of(table.cards()[2])


async def test_with_no_fato_the_next_attacker_is_invited_to_narrate(duel):
    await duel.move(duel.ada, "attack")
    assert "may narrate" not in text_of(duel.card)
    await duel.move(duel.bruno, "parry")
    assert "may narrate" in text_of(duel.card)


async def test_a_standing_defence_is_made_at_once_and_only_when_asked_for(duel):
    table = duel
    await table.do(table.bruno, "duel standing", defence="schiva")
    await table.move(table.ada, "attack")
    assert [each.move for each in await answers(table)] == ["attack", "dodge"]
    await table.do(table.bruno, "duel standing", defence="off")
    await table.move(table.bruno, "attack")
    await table.move(table.ada, "parry")
    await table.move(table.ada, "attack")
    assert [each.fighter for each in (await table.look()).pending] == ["f2"]
    assert (await table.look()).pending[0].defence


async def test_surrender_ends_the_duel_with_its_prose(duel):
    assert "not in this duel" in await duel.refused(duel.carla, "duel surrender")
    await duel.do(duel.bruno, "duel surrender", text="Enough!")
    assert "Enough!" in text_of(duel.card)
    assert "Ada wins" in text_of(duel.card)
    assert "is over" in await duel.refused(duel.ada, "declare", action="attack", text="…")
    assert "Won by Ada" in reply(await duel.do(duel.carla, "duel status"))


@pytest.mark.parametrize("command", ["duel surrender", "duel truce"])
async def test_whoever_is_left_alone_while_an_outcome_is_held_cannot_give_the_win_away(duel, command):
    await duel.roles()
    await duel.do(duel.fato, "fato hold", on=True)
    await duel.play_until(lambda seen: seen.held)
    await duel.do(duel.ada, "duel surrender")
    assert "No opponent is left" in reply(await duel.slash(duel.bruno, command))
    await duel.do(duel.fato, "fato overrule", outcome="miss", reason="She had yielded.")
    assert (await duel.look()).duel.winners == ("f2",)


async def test_a_truce_needs_both_players_and_a_move_withdraws_it(duel):
    table = duel
    await table.do(table.bruno, "duel truce")
    offer = table.card
    assert table.pings() == {table.ada.id}
    assert "already offered" in await table.refusal(lambda: tap(table.bruno, offer, "Agree to the truce"))
    status = (await table.do(table.ada, "duel status")).response
    await table.move(table.ada, "pass")
    assert "lapsed" in await table.refusal(lambda: tap(table.ada, status, "Agree to the truce"))
    await table.do(table.bruno, "duel truce")
    await table.do(table.ada, "duel truce")
    assert "ends in a truce" in text_of(table.card)


async def test_a_duel_cannot_be_seen_or_joined_from_another_channel_by_a_stranger(duel):
    table, yard = duel, duel.guild.create_text_channel("yard")
    for command in ("duel status", "duel join"):
        assert "another channel" in await table.refused(table.carla, command, channel=yard, duel=1)
    assert "**Bruno**" in reply(await table.do(table.ada, "duel status", channel=yard, duel=1))


async def test_a_form_outlives_the_card_that_opened_it(table):
    await table.duel("myst")
    await table.move(table.ada, "attack")
    await table.bruno.submit_modal(await tap(table.bruno, table.prompt, "Attack"), {})
    assert len(table.card.embeds) == 1
    form = await tap(table.ada, table.card, "Guard")
    await table.do(table.bruno, "duel write", text="He waits.")
    accepted(await table.ada.submit_modal(form, {"text": "Long in the writing."}))


async def test_a_move_from_the_card_retires_it_through_its_own_interaction_and_needs_no_confirmation(duel):
    table, card = duel, duel.card
    form = await tap(table.ada, card, "Attack")
    before = len(table.env.http_requests)
    assert reply(await table.ada.submit_modal(form, {"text": "She steps in."})) == ""
    counted = [each.method for each in table.env.http_requests[before:] if each.path.startswith("/channels/")]
    assert counted == ["POST"]
    assert "She steps in." in text_of(table.card)
    assert not next(each for each in table.cards() if each.id == card.id).components
    form = await tap(table.bruno, table.card, "Parry")
    assert "Parry" in reply(await table.bruno.submit_modal(form, {"text": "He holds. [parata]"}))
