import pytest

from tests.bot.duels.play.test_reading import chosen, made
from tests.bot.simulation import all_at_once
from tests.bot.table import accepted, buttons, controls, reply, tap


@pytest.fixture
async def duel(table):
    await table.duel()
    return table


async def listed(table, who):
    return [each for each in buttons((await table.do(who, "duel mine")).response) if each.startswith("✒️")]


def prose_in(form):
    return controls(form)["text"].get("value") or ""


async def test_an_attack_written_too_early_waits_for_the_attack(duel):
    table = duel
    early = await table.slash(table.bruno, "declare", action="attack", tags="finta", text="Bruno swings.")
    await table.slash(table.bruno, "defend", action="parry", text="Bruno gives ground.")
    await table.move(table.ada, "attack")
    assert "move" not in controls(await tap(table.bruno, early.response, "Reopen the form"))
    defence = await tap(table.bruno, table.card, "Dodge")
    assert prose_in(defence) == "Bruno gives ground."
    accepted(await table.bruno.submit_modal(defence, {"text": "Bruno gives ground, slowly."}))
    assert await listed(table, table.bruno) == ["✒️ Bruno swings."]
    assert prose_in(await tap(table.bruno, table.card, "Pass")) == ""
    attack = await tap(table.bruno, table.card, "Attack")
    assert (prose_in(attack), chosen(attack)) == ("Bruno swings.", ["neutral", "feint"])


@pytest.mark.parametrize("instead", ["", "Something else altogether."])
async def test_a_draft_stays_if_its_form_is_sent_without_it(duel, instead):
    table = duel
    await table.slash(table.ada, "declare", action="attack", tags="nonsense", text="Ada swings wide.")
    form = await tap(table.ada, table.card, "Attack")
    assert controls(form)["extra"]["value"] == "nonsense"
    accepted(await table.ada.submit_modal(form, {"text": instead, "extra": ""}))
    assert await listed(table, table.ada) == ["✒️ Ada swings wide."]


async def test_prose_posted_by_another_way_is_no_longer_a_draft(duel):
    table = duel
    refusals = [await table.slash(table.ada, "declare", action="attack", text="Low. [fintta]") for _ in range(2)]
    await table.slash(table.ada, "declare", action="fly", text="A word aside.")
    assert len(await listed(table, table.ada)) == 2
    await table.move(table.ada, "attack", "Low. [finta]")
    await table.do(table.ada, "duel write", text="A word aside.")
    assert await listed(table, table.ada) == []
    for each in refusals:
        assert "posted or discarded" in reply(await tap(table.ada, each.response, "Reopen the form"))


async def test_a_form_sent_twice_leaves_no_draft(duel):
    table = duel
    forms = [await tap(table.ada, table.card, "Attack") for _ in range(2)]
    sends = [lambda form=form: table.ada.submit_modal(form, {"text": "Only once."}) for form in forms]
    assert sum("already in the duel" in reply(each) for each in await all_at_once(table.env, sends)) == 1
    assert await listed(table, table.ada) == []


async def test_prose_that_an_undo_withdrew_can_be_a_draft_again(duel):
    table = duel
    await table.roles()
    await table.move(table.ada, "attack", "Once more.")
    await table.do(table.fato, "fato undo", reason="Too soon", mode="again")
    await table.slash(table.ada, "declare", action="fly", text="Once more.")
    assert await listed(table, table.ada) == ["✒️ Once more."]


@pytest.mark.parametrize(
    "sent", [{"action": "parry, attack", "tags": "[finta]"}, {"action": "parry", "tags": "[poi attacca] [finta]"}]
)
@pytest.mark.parametrize("reopened", ["too early", "when due"])
async def test_a_refused_post_of_several_moves_reopens_whole(duel, sent, reopened):
    table = duel
    refused = await table.slash(table.bruno, "defend", text="Steel on steel.", **sent)
    form = await tap(table.bruno, refused.response, "Reopen the form")
    await table.move(table.ada, "attack")
    if reopened == "when due":
        form = await tap(table.bruno, refused.response, "Reopen the form")
    as_shown = {
        key: [one["value"] for one in each["options"] if one["default"]] if "options" in each else each["value"]
        for key, each in controls(form).items()
    }
    accepted(await table.bruno.submit_modal(form, as_shown))
    assert await made(table) == ["attack", "parry", "attack feint"]


async def test_every_draft_can_be_reached_and_discarded(table):
    for each in range(17):
        await table.slash(table.ada, "declare", action="attack", text=f"Draft {each}")
    first = (await table.do(table.ada, "duel mine")).response
    older = (await tap(table.ada, first, "Older drafts (2)")).response
    assert prose_in(await tap(table.ada, older, "✒️ Draft 0")) == "Draft 0"
    choosing = (await tap(table.ada, older, "Discard a draft…")).response
    assert "Draft 1" in reply(await tap(table.ada, choosing, "🗑️ Draft 1"))
    assert "posted or discarded" in reply(await tap(table.ada, older, "✒️ Draft 1"))
    assert await listed(table, table.bruno) == []
    assert "Older drafts (1)" in buttons((await table.do(table.ada, "duel mine")).response)
