"""A character's record, past duels, points and PX, over duels that end, reopen and are annulled."""

import pytest

from tests.bot.characters.test_editing import GEAR, SCORES, as_opened
from tests.bot.characters.test_importing import last
from tests.bot.rulebooks.helpers import FANTASY, install, quick_trials
from tests.bot.sheets.test_communities import FORUM_POST
from tests.bot.sheets.test_workbook import ROSTER, workbook
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of

#: Six scores of 4, a sword and no armour.
PLAIN = "maestria 4, forza 4, destrezza 4, resistenza 4, mira 4, percezione 4, arma spada, secondaria no, armatura no"


async def shown(table, who, **options):
    return reply(await table.do(who, "character show", **options))


async def fight(table, **terms):
    await table.do(table.ada, "duel challenge", opponent=table.bruno, **terms)
    await table.do(table.bruno, "duel accept")


@pytest.fixture
async def priced(table):
    """Ada's and Bruno's sheets cost 28 of a budget of 30: strength counts double."""
    await table.roles()
    for who in (table.ada, table.bruno):
        await table.character(who)
        await table.do(who, "character edit", changes=PLAIN)
    await table.do(table.admin, "setup budget", points=30, costs="forza 2, piastre: 5, psionico 1,5", win=3, loss=1)


async def test_a_pasted_forum_sheet_becomes_a_fighting_character_in_one_form_and_one_tap(table, stored):
    form = await table.slash(table.ada, "character import")
    preview = await table.ada.submit_modal(form, {"text": FORUM_POST, "name": ""})
    assert "no gear called “corda (10 m)”" in reply(preview)
    card = accepted(await tap(table.ada, last(preview), "Save"))
    assert all("Razza: Mezzelfa" in reply(each) for each in (preview, card))
    await table.character(table.bruno)
    await fight(table)
    assert (await table.look()).state.fighters["f1"].sheet.weapon == "axe"
    form = await tap(table.ada, last(await table.do(table.ada, "character edit")), "Name, portrait, description")
    accepted(await table.ada.submit_modal(form, as_opened(form) | {"description": "# Alta"}))
    assert "\\# Alta" in await shown(table, table.bruno, player=table.ada)
    preview = await table.do(table.carla, "character import", file=("pg.xlsx", workbook(PG=ROSTER)))
    assert "2 characters are saved" in reply(await tap(table.carla, last(preview), "Save"))


async def test_the_record_and_px_follow_each_result_and_leave_out_sparring(table, priced):
    await table.do(table.ada, "duel spar")
    await table.do(table.ada, "duel surrender")
    assert "**0** won · **0** lost · **0** drawn" in await shown(table, table.ada)
    await fight(table)
    await table.do(table.bruno, "duel surrender")
    assert "Ada gains 3 PX" in table.story
    hers = await shown(table, table.ada)
    assert all(each in hers for each in ("**1** won · **0** lost", "won against Bruno", "**28** of 33", "5 left"))
    assert "against" not in await shown(table, table.carla, player=table.ada)
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    hers = await shown(table, table.ada)
    assert all(each in hers for each in ("**0** won", "**28** of 30"))
    await table.do(table.fato, "fato end", result="annulled", reason="r")
    his = await shown(table, table.bruno)
    assert all(each in his for each in ("**0** lost · **0** drawn", "no result", "of 30"))
    await fight(table)
    await table.do(table.fato, "fato end", result="draw", reason="r")
    card = last(await table.do(table.ada, "character show"))
    assert "**1** drawn" in text_of(card)
    listed = last(await tap(table.ada, card, "Past duels"))
    assert list(buttons(listed)) == ["Duel 3", "Duel 2"]
    [story] = last(await tap(table.ada, listed, "Duel 2")).attachments
    assert b"Bruno" in await story.read()
    log = reply(await table.do(table.staff, "audit changes", kind="px"))
    assert all(each in log for each in ("+3 PX", "-3 PX", "duel 2"))


async def test_a_budget_binds_edits_imports_and_duels_until_px_are_awarded(table, priced):
    card = last(await table.do(table.ada, "character edit"))
    form = await tap(table.ada, card, SCORES)
    assert form.modal["title"] == "Ada · 2 left"
    assert "Plate · 5 pt" in [each["label"] for each in controls(await tap(table.ada, card, GEAR))["armour"]["options"]]
    assert "costs 32 points, and Ada has 30" in await table.refused(table.ada, "character edit", changes="forza 6")
    assert "costs 32" in await table.refused(table.ada, "character import", text="Nome: Bea, forza 6")
    award = {"player": table.ada, "amount": 4, "reason": "The siege"}
    assert "Only staff or a Fato" in await table.refused(table.ada, "character award", **award)
    await table.do(table.fato, "character award", **award)
    assert ("The siege" in text_of(table.card), table.pings()) == (True, {table.ada.id})
    assert "0 left" in reply(await table.do(table.ada, "character edit", changes="forza 6, abilità psionico"))
    lowered = await table.do(table.admin, "setup budget", points=20)
    assert "2 characters are over the budget" in reply(lowered)
    assert "Take off 10" in await table.refused(table.ada, "duel challenge", opponent=table.bruno)
    assert "8 over the budget" in reply(await table.do(table.ada, "character edit", changes="forza 5"))
    assert "over the budget" in reply(await table.do(table.ada, "character list"))
    accepted(await tap(table.admin, last(lowered), "Undo"))
    await fight(table)
    assert "Did you mean “forza”" in await table.refused(table.admin, "setup budget", costs="froza 3")
    log = reply(await table.do(table.staff, "audit changes"))
    assert all(each in log for each in ("Points: 30 → 20", "Strength: 1 → 2", "+4 PX · The siege"))
    await table.do(table.admin, "setup budget", points=0)
    assert "Points" not in reply(await table.do(table.ada, "character edit", changes="forza 10"))
    assert "no budget" in await table.refused(table.staff, "character award", **award)


async def test_erasure_leaves_the_opponent_their_win_and_a_second_tap_logs_nothing(table, priced):
    await fight(table)
    await table.do(table.bruno, "duel surrender")
    await table.do(table.fato, "character award", player=table.ada, amount=2, reason="A secret of mine")
    for who in (table.bruno, table.fato):
        question = last(await table.do(table.staff, "privacy erase", person=who))
        accepted(await tap(table.staff, question, next(iter(buttons(question)))))
    assert "already" in reply(await tap(table.staff, question, next(iter(buttons(question)))))
    assert table.sql("SELECT count(*) FROM changes WHERE kind = 'erasure'") == [(2,)]
    assert table.sql("SELECT user, character IS NULL, px FROM results WHERE outcome = 'lost'") == [(None, 1, 0)]
    assert "secret" not in reply(await table.do(table.staff, "audit changes", kind="px"))
    hers = await shown(table, table.ada)
    assert ("**1** won" in hers, "of 35" in hers, "Bruno" in hers) == (True, True, False)


async def test_a_sheet_edited_after_a_challenge_is_never_passed_over_in_silence(table):
    for who in (table.ada, table.bruno):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    saved = await table.do(table.ada, "character edit", changes="mira 9")
    assert "Challenge 1 keeps the earlier sheet" in reply(saved)
    accepted(await tap(table.ada, last(saved), "Use it in challenge 1"))
    assert "When you accept" in reply(await table.do(table.bruno, "character edit", changes="mira 8"))
    assert "must confirm" in reply(await tap(table.bruno, table.prompt, "Accept"))
    await table.do(table.bruno, "character edit", changes="mira 1")
    accepted(await tap(table.ada, table.prompt, "Confirm"))
    assert [each.sheet.aim for each in (await table.look()).state.fighters.values()] == [9, 8]
    assert "The sheet of Bruno has been edited" in table.story


async def test_a_legal_sheet_is_not_blamed_for_a_challenges_older_rules(table):
    for who in (table.ada, table.bruno):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.admin, "setup house", setting="weapons.St. George lance", value="danno 5")
    await table.do(table.admin, "setup house", setting="weapons.St. George lance.damage", value="6")
    await table.do(table.bruno, "character edit", changes="arma: St. George lance")
    said = await table.refused(table.bruno, "duel accept")
    assert ("earlier rules" in said, "Mend" in said) == (True, False)


async def test_hidden_gear_is_on_no_list_and_no_sheet(table):
    await table.character(table.ada)
    await table.do(table.ada, "character edit", changes="arma pistola, secondaria no")
    hidden = await table.do(table.admin, "setup house", action="hide", setting="pistola, weapons.musket, cavallo")
    assert all(each in reply(hidden) for each in ("Hidden: horse, musket, pistol", "cannot fight until edited: Ada"))
    assert "has no pistol" in await table.refused(table.ada, "duel challenge", opponent=table.bruno)
    assert "has no musket" in await table.refused(table.bruno, "character import", text="Nome: B, arma moschetto")
    assert "pistol" not in await table.refused(table.bruno, "character import", text="Nome: B, arma: katana")
    form = await tap(table.ada, last(await table.do(table.ada, "character edit")), GEAR)
    assert {"pistol", "musket"}.isdisjoint(each["value"] for each in controls(form)["weapon"]["options"])
    assert "rider" not in (await table.suggestions(table.ada, "character create", "preset", ruleset="bannoch")).values()
    assert "Pistol:" not in reply(await table.do(table.ada, "rules", query="weapons"))
    [file] = last(await table.do(table.admin, "setup house", action="export")).attachments
    again = await table.do(table.admin, "setup house", file=(file.filename, await file.read()))
    assert "Nothing changed" in reply(again)
    await table.do(table.admin, "setup house", action="unhide", setting="pistol")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.admin, "setup house", setting="base_health", value="14")
    assert "No longer hidden: pistol" in (log := reply(await table.do(table.admin, "audit changes", kind="house")))
    assert "10 → 14" in log
    said = await table.do(
        table.admin, "setup house", ruleset="runeforged", setting="armi.Fionda", value="portata 20, a distanza"
    )
    assert all(each in reply(said) for each in ("reach **20**", "ranged **yes**"))


async def test_a_rulebook_file_has_budgets_and_wounds_too(table, stored):
    await table.roles()
    with quick_trials():
        await install(table, FANTASY)
    await table.do(table.admin, "setup options", wounds=True)
    await table.do(table.admin, "setup budget", ruleset="embers", points=6, costs="mazza 1", win=2)
    assert "change the file" in await table.refused(
        table.admin, "setup house", ruleset="embers", action="hide", setting="pugnale"
    )
    sheet = "Nome: {}\nRazza: elfa\nForza: 2\nAgilità: {}\nArmi: {}"
    for who, name, agility in ((table.ada, "Ada", 4), (table.ada, "Ada", 3), (table.bruno, "Bruno", 3)):
        file = ("a.txt", sheet.format(name, agility, "mazza").encode())
        preview = await table.slash(who, "character import", ruleset="embers", file=file)
        if agility == 4:
            assert "costs 7 points" in reply(preview)
        else:
            accepted(await tap(who, last(preview), "Save"))
    await fight(table)
    await table.do(table.fato, "fato condition", what="damage", fighter="Bruno", value="99", reason="r")
    # Health is 22 and twice the strength.
    assert (await stored(table.bruno)).wounds == 25
    hers = await shown(table, table.ada)
    assert all(each in hers for each in ("**1** won", "2 left"))


async def test_every_change_of_a_setting_is_told_and_can_be_taken_back(table):
    office = table.guild.create_text_channel("staff")
    await table.do(table.admin, "setup channel", staff=office)
    removed = await table.do(table.admin, "setup channel")
    assert "The staff channel is removed" in reply(removed)
    await table.restart()
    assert f"Staff channel: <#{office.id}>" in reply(await tap(table.admin, last(removed), "Undo"))
    assert "changed again" in await table.refusal(lambda: tap(table.admin, last(removed), "Undo"))
    for bare in ("setup roles", "setup options", "setup budget"):
        assert not last(await table.do(table.admin, bare)).components
    both = await table.do(table.admin, "setup options", odds=False, wounds=True)
    assert all(each in reply(both) for each in ("Odds: yes → no", "Lasting wounds: no → yes"))
    assert "Odds: no → yes" in reply(await tap(table.admin, last(both), "Undo"))
