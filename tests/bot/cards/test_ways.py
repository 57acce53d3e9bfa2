"""Diceless Bannoch's form, which asks for the blow and its target."""

from tests.bot.table import accepted, buttons, controls, tap


def options(form):
    return {each["label"]: each for each in controls(form)["way"]["options"]}


async def test_the_button_shows_the_range_and_the_form_asks_with_the_chance_of_each(table):
    await table.duel("bannoch-tempi")
    assert "Attack · 0–100%" in buttons(table.prompt)
    form = await tap(table.ada, table.prompt, "Attack")
    offered = options(form)
    assert (len(offered), controls(form)["way"]["required"]) == (12, True)
    assert "Cut · torso · 0%" in offered
    assert next(iter(offered)).endswith("100%")
    assert not any(each.get("default") for each in offered.values())
    accepted(await table.ada.submit_modal(form, {"way": [offered["Cut · legs · 100%"]["value"]]}))
    await table.move(table.bruno, "parry")
    assert (await table.look()).state.fighters["f2"].damage > 0


async def test_tags_fill_the_list_in_and_a_command_with_none_keeps_its_defaults(table):
    await table.duel("bannoch-tempi")
    form = await table.slash(table.ada, "declare", action="attack", tags="[affondo] [testa]")
    assert [each["value"] for each in options(form).values() if each.get("default")] == ["blow=thrust aim=head"]
    await table.move(table.ada, "attack")
    assert (await table.journal())[-1].answer.fields == {"target": "f2", "blow": "cut", "aim": "torso"}


async def test_a_tag_that_contradicts_the_pick_is_asked_about_even_when_the_pick_is_the_default(table):
    await table.duel("bannoch-tempi")
    form = await tap(table.ada, table.prompt, "Attack")
    sent = {"way": ["blow=cut aim=torso"], "text": "She lunges. [head]"}
    assert "two different things" in await table.refusal(lambda: table.ada.submit_modal(form, sent))


async def test_against_a_hidden_sheet_the_form_asks_and_gives_no_chances(table):
    await table.roles()
    await table.duel("bannoch-tempi")
    await table.do(table.fato, "fato npc", side="Bruno", name="Shade", reason="An ally")
    await table.do(table.fato, "fato remove", fighter="Bruno", reason="He leaves")
    assert "Attack" in buttons(table.prompt)
    assert "Cut · legs" in options(await tap(table.ada, table.prompt, "Attack"))
