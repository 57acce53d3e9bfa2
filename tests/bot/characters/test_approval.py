import pytest

from tests.bot.table import accepted, reply, tap, text_of


@pytest.fixture
async def office(table):
    """The staff channel of a server that approves sheets."""
    channel = table.guild.create_text_channel("staff")
    await table.roles()
    await table.do(table.admin, "setup house", setting="presets.swordsman", value="strength 6, aim 4")
    await table.character(table.bruno)
    await table.do(table.admin, "setup channel", staff=channel)
    await table.do(table.admin, "setup options", approval=True)
    return channel


async def test_a_new_character_fights_only_once_staff_approve_it(table, office):
    await table.character(table.ada)
    assert "waiting for staff" in await table.refused(table.ada, "duel challenge", opponent=table.bruno)
    [request] = table.cards(office)
    assert "staff role" in await table.refusal(lambda: tap(table.ada, request, "Approve"))
    await table.refused(table.fato, "character review")
    listed = (await table.do(table.staff, "character review")).response
    await table.restart()
    accepted(await tap(table.staff, request, "Approve"))
    assert "staff have approved" in text_of(table.card)
    assert table.pings() == {table.ada.id}
    assert "no longer waiting" in reply(await tap(table.staff, listed, "Approve"))
    await table.do(table.ada, "duel challenge", opponent=table.bruno)


async def test_staff_see_the_difference_and_approve_only_what_they_saw(table, office, stored):
    await table.do(table.bruno, "character edit", changes="strength 7")
    [first] = table.cards(office)
    assert "Strength: 6 → **7**" in text_of(first)
    listed = (await table.do(table.staff, "character review")).response
    await table.do(table.bruno, "character edit", changes="aim 10")
    assert "Aim: 4 → **10**" in reply(await tap(table.staff, listed, "Approve"))
    waiting = await stored(table.bruno)
    assert (waiting.sheet["strength"], waiting.preset) == (6, "swordsman")
    accepted(await tap(table.staff, (await table.do(table.staff, "character review")).response, "Approve"))
    approved = await stored(table.bruno)
    assert (approved.sheet["strength"], approved.sheet["aim"], approved.proposed, approved.preset) == (
        7,
        10,
        None,
        None,
    )
    assert "No sheet is waiting" in reply(await table.do(table.staff, "character review"))


async def test_a_sheet_sent_back_keeps_what_was_written_and_says_why(table, office, stored):
    shown = await table.do(table.bruno, "character import", text="Nome: Bruno, forza 10, mira 9")
    accepted(await tap(table.bruno, shown.response, "Save"))
    form = await tap(table.staff, table.cards(office)[-1], "Send back")
    accepted(await table.staff.submit_modal(form, {"reason": "Too strong"}))
    assert "Too strong" in reply(await table.do(table.bruno, "character show"))
    assert "No sheet is waiting" in reply(await table.do(table.staff, "character review"))
    await table.do(table.bruno, "character edit", changes="forza 7")
    character = await stored(table.bruno)
    assert (character.waits, character.proposed["aim"], character.sheet["strength"]) == (True, 9, 6)


async def test_taking_a_change_back_ends_the_wait(table, office, stored):
    await table.do(table.bruno, "character edit", changes="strength 7")
    await table.do(table.bruno, "character edit", changes="strength 6")
    character = await stored(table.bruno)
    assert (character.waits, character.preset) == (False, "swordsman")


async def test_a_waiting_character_is_free_once_approval_is_turned_off(table, office):
    await table.character(table.ada)
    assert "waiting for staff" in reply(await table.do(table.ada, "character show"))
    await table.do(table.admin, "setup options", approval=False)
    assert "waiting for staff" not in reply(await table.do(table.ada, "character show"))
    await table.do(table.ada, "duel challenge", opponent=table.bruno)


async def test_no_preset_is_offered_that_could_not_fight(table, office):
    assert "Staff approve" in await table.refused(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.fato, "fato stage")
    assert "Staff approve" in await table.refused(table.ada, "duel join")


async def test_a_sheet_sent_back_is_marked_and_its_reason_is_for_its_player_and_staff(table, office):
    await table.character(table.bruno, name="Second")
    await table.do(table.bruno, "character use", name="Bruno")
    assert "⏳ waits for staff" in reply(await table.do(table.bruno, "character list"))
    form = await tap(table.staff, table.cards(office)[-1], "Send back")
    accepted(await table.staff.submit_modal(form, {"reason": "Too strong"}))
    why = reply(await tap(table.bruno, table.card, "See why"))
    assert ("**Second**" in why, "Too strong" in why) == (True, True)
    assert "Too strong" not in await table.refusal(lambda: tap(table.ada, table.card, "See why"))
    assert "Too strong" not in reply(await table.do(table.ada, "character show", player=table.bruno, name="Second"))
    assert "↩️ sent back" in reply(await table.do(table.bruno, "character list"))
    said = await table.refused(table.bruno, "duel challenge", opponent=table.ada, character="Second")
    assert "Staff sent back the sheet of Second" in said


async def test_switching_approval_off_and_on_leaves_nothing_waiting(table, office, stored):
    await table.character(table.ada)
    await table.do(table.bruno, "character edit", changes="strength 7")
    assert "in force as last written: Bruno, Ada" in reply(await table.do(table.admin, "setup options", approval=False))
    await table.do(table.admin, "setup options", approval=True)
    assert "No sheet is waiting" in reply(await table.do(table.staff, "character review"))
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    assert (await table.look()).duel.seats["f2"].sheet["strength"] == 7
