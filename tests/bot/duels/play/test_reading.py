"""How a post is read, through commands, forms and buttons. The kinds of post are in `tests/rules/prose/`."""

import pytest

from tests.bot.table import accepted, buttons, controls, reply, tap


async def made(table):
    """Each move so far, with the fields that are not at their usual values."""
    usual = {"neutral", "none", "cut", "torso", "f1", "f2", False, None}
    answers = [record.answer for record in await table.journal() if record.answer]
    return [" ".join([each.move, *(str(one) for one in each.fields.values() if one not in usual)]) for each in answers]


def chosen(form):
    lists = {key: each["options"] for key, each in controls(form).items() if "options" in each}
    return [option["value"] for options in lists.values() for option in options if option["default"]]


async def test_the_confirmation_says_how_the_move_was_read_and_what_was_left_out(table):
    await table.duel("bannoch-tempi")
    said = reply(await table.move(table.ada, "attack", "[Zona mercato] [Affondo alla testa] ((poi [gambe]?))"))
    assert said.splitlines() == [
        "✅ Attack (blow: thrust, aim at: head).",
        "Left as prose: \\[Zona mercato\\].",
        "Tags in an aside, a quotation or struck text do not count.",
    ]
    assert await made(table) == ["attack thrust head"]


@pytest.mark.parametrize(("label", "move"), [("Yes, thrust, legs", "attack thrust legs"), ("No, cut, torso", "attack")])
async def test_prose_that_names_another_blow_is_asked_about_even_across_a_restart(table, label, move):
    await table.duel("bannoch-tempi")
    asked = await table.slash(table.ada, "declare", action="attack", text="tenta un affondo alle gambe")
    assert "“affondo, gambe”" in reply(asked)
    assert await made(table) == []
    await table.restart()
    accepted(await tap(table.ada, asked.response, label))
    assert await made(table) == [move]
    assert "posted or discarded" in await table.refusal(lambda: tap(table.ada, asked.response, label))


async def test_a_doubtful_bracket_leaves_the_good_ones_standing_in_the_form_and_in_the_move(table):
    await table.duel()
    asked = await table.slash(table.ada, "declare", action="attack", text="[posta high] [feint] She shouts [dodge]")
    assert chosen(await tap(table.ada, asked.response, "Reopen the form")) == ["high", "feint"]
    accepted(await tap(table.ada, asked.response, "Send, ignoring [dodge]"))
    assert await made(table) == ["attack high feint"]


async def test_several_doubts_are_asked_one_at_a_time_or_ignored_together(table):
    await table.duel()
    first = await table.slash(table.ada, "declare", action="attack", text="[dodge] [parry] [fintta] [high]")
    assert "Send, ignoring all 3 in doubt" in buttons(first.response)
    second = await tap(table.ada, first.response, "Send, ignoring [dodge]")
    assert "[parry]" in reply(second)
    accepted(await tap(table.ada, second.response, "Send, ignoring all 2 in doubt"))
    assert await made(table) == ["attack high"]


async def test_an_answer_to_a_doubt_cannot_make_a_later_turns_move(table):
    await table.duel()
    asked = await table.slash(table.ada, "declare", action="attack", text="Soon. [fintta]")
    await table.move(table.ada, "pass")
    await table.move(table.bruno, "pass")
    assert "out of date" in await table.refusal(lambda: tap(table.ada, asked.response, "Yes, [finta]"))


async def test_an_action_may_be_typed_as_its_tags_would_be(table):
    await table.duel()
    await table.move(table.ada, "attacco con finta")
    await table.move(table.bruno, "para e attacca")
    assert await made(table) == ["attack feint", "parry", "attack"]


async def test_a_defences_form_offers_the_next_attack(table):
    await table.duel()
    await table.move(table.ada, "attack")
    form = await tap(table.bruno, table.card, "Parry")
    assert [each["value"] for each in controls(form)["then"]["options"]] == ["attack"]
    sent = {"then": ["attack"], "then_with": ["attack support=feint"], "text": "[high]"}
    assert "✅ Attack (posta: high, support: feint)." in reply(await table.bruno.submit_modal(form, sent))
    accepted(await table.ada.submit_modal(await tap(table.ada, table.card, "Dodge"), {}))
    assert await made(table) == ["attack", "parry", "attack high feint", "dodge"]


async def test_where_a_defence_cannot_share_its_post_the_attack_is_kept_as_a_draft(table):
    await table.duel("bannoch-tempi")
    await table.move(table.ada, "attack")
    assert "then" not in controls(await tap(table.bruno, table.card, "Parry"))
    said = reply(await table.move(table.bruno, "parry", "He parries. At once he strikes. [then attack] [thrust, head]"))
    assert "“Attack” was not made" in said
    assert "draft" in said
    assert "He parries." in table.story
    assert "At once" not in table.story
    form = await tap(table.bruno, table.card, "Attack")
    text = controls(form)["text"]["value"]
    assert (text, chosen(form)) == ("At once he strikes. [attack] [thrust, head]", ["blow=thrust aim=head"])
    accepted(await table.bruno.submit_modal(form, {"text": text, "way": chosen(form)}))
    assert await made(table) == ["attack", "parry", "attack thrust head"]
    assert not buttons((await table.do(table.bruno, "duel mine")).response)
