"""A list of gear on a sheet, as Myst's spare weapons are."""

import json

import pytest

from tests.bot.characters.test_editing import as_opened
from tests.bot.characters.test_importing import last
from tests.bot.table import accepted, reply, tap


async def test_spare_weapons_are_picked_in_a_form_and_shown_on_the_card(table, stored):
    await table.character(table.ada, "myst", "archer")
    form = await tap(table.ada, (await table.do(table.ada, "character edit")).response, "Spare weapons")
    accepted(await table.ada.submit_modal(form, {"carried": ["dagger", "small_shield"]}))
    assert "Spare weapons: **dagger, small shield**" in reply(await table.do(table.ada, "character show"))
    await table.do(table.ada, "character edit", changes="armi di riserva: accetta + spada corta")
    assert (await stored(table.ada)).sheet["carried"] == ["hatchet", "short_sword"]


async def test_they_survive_an_import_and_an_export(table, stored):
    text = "Nome: Ilde\nArma: balestra\nAltre armi: pugnale, accetta\nAtletica 30"
    shown = await table.do(table.ada, "character import", ruleset="myst", text=text)
    accepted(await tap(table.ada, last(shown), "Save"))
    [file] = last(await table.do(table.ada, "character export")).attachments
    shown = await table.do(table.bruno, "character import", file=(file.filename, await file.read()))
    accepted(await tap(table.bruno, last(shown), "Save"))
    sheet = (await stored(table.bruno)).sheet
    assert (sheet["weapon"], sheet["carried"], sheet["athletics"]) == ("crossbow", ["dagger", "hatchet"], 30)


@pytest.mark.parametrize("approval", [False, True])
async def test_a_sheet_saved_without_the_newer_fields_is_still_its_preset_and_unchanged(table, approval):
    await table.character(table.ada, "myst")
    [(saved,)] = table.sql("SELECT data FROM characters")
    old = json.loads(saved)
    del old["sheet"]["carried"], old["sheet"]["athletics"]
    table.sql("UPDATE characters SET data = ?", json.dumps(old).encode())
    await table.do(table.admin, "setup options", approval=approval)
    card = await table.do(table.ada, "character edit")
    assert "self-written" not in reply(card)
    form = await tap(table.ada, card.response, "Spare weapons")
    assert "Nothing changed" in reply(await table.ada.submit_modal(form, as_opened(form)))
