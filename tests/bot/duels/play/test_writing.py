"""Prose that is refused and is not a move's comes back as a draft too."""

import pytest

from tests.bot.audit.helpers import exchange
from tests.bot.duels.fato.helpers import damage, held_outcome, strikes
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of

WORDS = "A line *worth* keeping."


def as_shown(form, **changes):
    """What sending a form sends, if only these controls are touched."""
    filled = {
        key: [each["value"] for each in control["options"] if each.get("default")]
        if "options" in control
        else control.get("value", "")
        for key, control in controls(form).items()
    }
    return filled | changes


async def reopened(who, refused):
    assert reply(refused).startswith("⚠️")
    return await tap(who, refused.response, "Reopen the form")


async def drafts_listed(table, who):
    return [each for each in buttons((await table.do(who, "duel mine")).response) if each.startswith("✒️")]


async def test_prose_written_in_the_wrong_place_is_listed_until_it_is_sent_from_the_right_one(table):
    await table.duel()
    refused = await table.slash(table.ada, "duel write", table.guild.create_text_channel("yard"), text=WORDS)
    assert WORDS in reply(refused)
    await table.restart()
    form = await tap(table.ada, (await table.do(table.ada, "duel mine")).response, f"✒️ {WORDS}")
    accepted(await table.ada.submit_modal(form, as_shown(form)))
    assert WORDS in text_of(table.card)
    assert await drafts_listed(table, table.ada) == []


async def test_a_draft_that_is_refused_again_is_listed_once_with_its_latest_words(table):
    await table.duel()
    form = await reopened(table.carla, await table.slash(table.carla, "duel write", text="First."))
    form = await reopened(table.carla, await table.carla.submit_modal(form, {"text": "Second."}))
    assert as_shown(form) == {"text": "Second."}
    assert await drafts_listed(table, table.carla) == ["✒️ Second."]


async def test_the_prose_of_a_surrender_that_came_too_late_can_be_posted_by_itself(table):
    await table.duel()
    await table.do(table.bruno, "duel surrender")
    form = await reopened(table.ada, await table.slash(table.ada, "duel surrender", text=WORDS, fighter="a:b"))
    accepted(await table.ada.submit_modal(form, as_shown(form)))
    assert (await table.journal())[-1].text("prose") == WORDS
    assert (await table.look()).duel.winners == ("f1",)


async def test_a_correction_outlasts_a_failure(table, monkeypatch, logged_errors):
    await table.duel()
    await table.move(table.ada, "attack", "A lien.")
    form = await table.slash(table.ada, "duel correct")
    with monkeypatch.context() as patch:
        patch.setattr("bot.duels.play.prose.correct_prose", None)
        refused = await table.ada.submit_modal(form, {"text": WORDS})
    assert logged_errors.take()
    form = await reopened(table.ada, refused)
    accepted(await table.ada.submit_modal(form, as_shown(form)))
    assert [(each.entry.corrects, each.text("prose")) for each in await table.journal()][-1] == (2, WORDS)


async def test_a_rulings_form_comes_back_as_it_was_filled(table):
    await table.roles()
    await table.duel()
    form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "Condition")
    typed = {"what": ["damage"], "fighter": ["f2"], "value": "lots", "reason": "The roof falls in."}
    form = await reopened(table.fato, await table.fato.submit_modal(form, typed))
    assert as_shown(form) == typed
    accepted(await table.fato.submit_modal(form, as_shown(form, value="3")))
    assert await damage(table) == {"f1": 0, "f2": 3}


async def test_a_reopened_overruling_is_still_about_the_entry_that_it_named(table):
    await table.roles()
    await table.duel()
    for attacker, defender in ((table.ada, table.bruno), (table.bruno, table.ada)):
        await table.move(attacker, "attack")
        await table.move(defender, "parry")
    given = {"outcome": "damage", "reason": "Deep", "text": WORDS, "entry": 3, "blow": 2}
    form = await reopened(table.fato, await table.slash(table.fato, "fato overrule", **given))
    assert as_shown(form)["entry"] == "3/2"
    accepted(await table.fato.submit_modal(form, as_shown(form, damage="1", entry="3/1")))
    first = (await strikes(table))[0]
    assert (first.by, first.hit, first.damage) == ("f1", True, 1)
    assert WORDS in table.story


async def test_narration_for_an_outcome_that_has_gone_publishes_no_other(table):
    await table.roles()
    await table.duel()
    await held_outcome(table)
    form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "Publish with narration")
    await table.do(table.fato, "fato publish")
    waiting = await held_outcome(table)
    form = await reopened(table.fato, await table.fato.submit_modal(form, {"text": WORDS}))
    accepted(await table.fato.submit_modal(form, as_shown(form)))
    assert WORDS in table.story
    assert (await table.look()).state.strike == waiting


async def test_a_move_for_an_absent_player_keeps_its_prose(table):
    await table.roles()
    await table.duel()
    given = {"fighter": "Ada", "reason": "Away", "action": "attack", "tags": "[nonsense]", "text": WORDS}
    form = await reopened(table.fato, await table.slash(table.fato, "fato act", **given))
    accepted(await table.fato.submit_modal(form, as_shown(form, tags="")))
    last = (await table.journal())[-1]
    assert (last.answer.move, last.text("prose")) == ("attack", WORDS)


async def test_a_draft_gives_no_one_a_fatos_powers(table):
    await table.roles()
    await table.duel()
    form = await reopened(table.carla, await table.slash(table.carla, "fato narrate", text=WORDS))
    assert as_shown(form) == {"text": WORDS}
    assert "Fato role" in await table.refusal(lambda: table.carla.submit_modal(form, as_shown(form)))


@pytest.mark.parametrize("control", ["Overrule", "Undo"])
async def test_a_form_that_play_has_overtaken_asks_which_entry_it_is_about(table, control):
    await table.roles()
    await table.duel()
    await exchange(table)
    form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, control)
    await exchange(table)
    form = await reopened(table.fato, await table.fato.submit_modal(form, as_shown(form, reason="Too late")))
    assert (controls(form)["entry"]["required"], as_shown(form)["entry"]) == (True, "")


async def two_fighters(table):
    await table.duel("myst")
    await table.character(table.ada, "myst", name="Zelda")
    await table.do(table.ada, "duel join")
    await table.do(table.bruno, "duel accept")


@pytest.mark.parametrize(("command", "standing"), [("write", 3), ("surrender", 2)])
async def test_a_misspelt_fighter_is_asked_for_and_not_guessed(table, command, standing):
    await two_fighters(table)
    form = await reopened(table.ada, await table.slash(table.ada, f"duel {command}", text=WORDS, fighter="Zedla"))
    assert (controls(form)["fighter"]["required"], as_shown(form)["fighter"]) == (True, [])
    accepted(await table.ada.submit_modal(form, as_shown(form, fighter=["f3"])))
    assert table.card.embeds[0].author.name == "✒️ Zelda"
    assert len((await table.look()).in_fight()) == standing


async def test_narration_sent_to_another_fatos_duel_can_be_sent_to_ones_own(table):
    await table.roles()
    await table.duel()
    await table.do(table.member("other", table.fato_role), "fato take")
    wrong, table.channel = table.channel, table.guild.create_text_channel("yard")
    await table.do(table.carla, "duel spar")
    await table.refused(table.fato, "fato narrate", wrong, text=WORDS)
    await table.do(table.carla, "duel surrender")
    form = await tap(table.fato, (await table.do(table.fato, "duel mine")).response, f"✒️ {WORDS}")
    assert form.modal["title"] == "Narrate · Duel 2"
    accepted(await table.fato.submit_modal(form, as_shown(form)))
    assert WORDS in text_of(table.card)


async def test_refused_forms_with_no_prose_crowd_out_no_draft(table):
    await table.roles()
    await table.refused(table.fato, "fato publish", text=WORDS)
    await table.duel()
    form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "Modifier")
    for _ in range(6):
        typed = as_shown(form, fighter=["f1"], amount="much", reason="r")
        assert await reopened(table.fato, await table.fato.submit_modal(form, typed))
        form = await tap(table.fato, (await table.do(table.fato, "fato take")).response, "Modifier")
    assert await drafts_listed(table, table.fato) == [f"✒️ {WORDS}"]
