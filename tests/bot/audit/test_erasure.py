import json
from random import Random

import pytest

from bot.audit import findings
from tests.bot.audit.helpers import bodies, checked, exchange, exported
from tests.bot.table import accepted, controls, reply, tap, text_of

NAME, CHARACTER, WORDS = "zenobia", "Xanthippe", "Quetzal"


@pytest.fixture
async def zenobia(table):
    await table.roles()
    table.zenobia = table.member(NAME, table.fato_role)
    return table.zenobia


async def erase(table, who, **options):
    asked = await table.do(who, "privacy erase", **options)
    accepted(await tap(who, asked.response, "Erase for good"))


def traces(table, user):
    """What is left of them anywhere in the database's files, free pages and the write-ahead log included."""
    stored = b"".join(each.read_bytes() for each in table.path.parent.glob("fato.db*")).lower()
    marks = [each.lower().encode() for each in (NAME, CHARACTER, WORDS, str(user.id))] + [user.id.to_bytes(8)]
    return [each for each in marks if each in stored]


async def challenge(table, zenobia, ruleset="bannoch"):
    await table.character(zenobia, ruleset, name=CHARACTER)
    await table.character(table.bruno, ruleset)
    await table.do(zenobia, "duel challenge", opponent=table.bruno, terms=f"{WORDS} rules")


async def duel(table, zenobia, ruleset="bannoch"):
    await challenge(table, zenobia, ruleset)
    await table.do(table.bruno, "duel accept")


async def test_nothing_of_a_player_is_left_and_their_duel_still_verifies(table, zenobia):
    await duel(table, zenobia)
    await exchange(table, f"{WORDS} strikes.", "Bruno holds.")
    await table.slash(zenobia, "declare", action="attack", text=f"{WORDS} out of turn")
    await table.do(zenobia, "duel freeze", reason=f"{WORDS} objects")
    await table.do(zenobia, "duel surrender")
    head, posted = (await table.look()).duel.head, table.story
    assert len(traces(table, zenobia)) == 5
    assert table.sql("SELECT count(*) FROM drafts") == [(1,)]

    await erase(table, zenobia)

    assert (traces(table, zenobia), table.story) == ([], posted)
    data = await exported(table, who=table.bruno)
    report = checked(data, head)
    assert (report.fault, b"Bruno holds." in data) == (None, True)
    assert {gap.role for gap in report.gaps} == {"name:f1", "person:p1", "terms", "prose", "reason"}
    assert {gap.erased_at for gap in report.gaps} == {report.entries}
    assert "which no posted head confirms" in "\n".join(findings.lines("en", report))
    story = (await exported(table, "html")).decode()
    assert ("Nameless 1 against Bruno" in story, "Its prose was erased." in story) == (True, True)
    assert "erased** · someone erased" in reply(await table.do(table.staff, "audit changes", kind="erasure"))


async def test_missing_text_passes_only_with_a_journalled_erasure_of_its_author(table, zenobia):
    await duel(table, zenobia)
    await exchange(table)
    await table.do(zenobia, "duel surrender")
    await erase(table, zenobia)
    export = json.loads(await exported(table))
    del export["entries"][2]["enclosed"]["prose"]
    assert checked(export).fault.entry == 3
    export = json.loads(await exported(table))
    export["entries"].pop()
    export["head"] = export["entries"][-1]["hash"]
    assert (checked(export).fault.entry, checked(export).fault.problem.key) == (1, "fault-missing")


async def test_a_running_duel_ends_cleanly_for_the_opponent(table, zenobia, ruleset):
    await duel(table, zenobia, ruleset)
    await table.play_until(lambda seen: seen.duel.player_of(seen.pending[0].fighter) == zenobia.id)
    await table.step(Random(0), text=WORDS)
    await erase(table, table.staff, person=zenobia)
    ended = (await table.look()).duel
    assert (ended.status, ended.ending.winner) == ("ended", "s2")
    assert "Bruno wins" in text_of(table.card)
    assert traces(table, zenobia) == []
    assert checked(await exported(table), ended.head).fault is None
    assert "· stella ·" in reply(await table.do(table.staff, "audit changes", kind="erasure"))


async def test_the_others_fight_on_in_a_frozen_melee(table, zenobia):
    await duel(table, zenobia)
    await table.character(table.carla)
    await table.do(table.fato, "fato admit", player=table.carla, reason="Late")
    await table.do(zenobia, "duel freeze", reason=WORDS)
    await erase(table, zenobia)
    assert traces(table, zenobia) == []
    await table.do(table.fato, "fato resume")
    ended = await table.finish()
    assert ended.duel.ending.winner in ("s2", "s3")
    assert checked(await exported(table), ended.duel.head).fault is None


async def test_an_erased_fato_leaves_the_chair_and_their_rulings_lose_their_words(table, zenobia):
    await table.duel()
    await table.do(zenobia, "fato npc", name=CHARACTER, reason=WORDS)
    await table.do(zenobia, "fato remove", fighter=CHARACTER, reason=WORDS)
    await table.do(zenobia, "fato narrate", text=WORDS)
    await table.do(zenobia, "fato hold")
    await exchange(table)
    await erase(table, zenobia)
    seen = await table.look()
    assert (seen.duel.fato, seen.state.strike, traces(table, zenobia)) == (None, None, [])
    assert "none" in reply(await table.do(table.staff, "audit rulings", fato=zenobia))
    await table.finish()
    assert checked(await exported(table)).fault is None


async def test_challenges_and_requests_to_join_are_called_off(table, zenobia):
    yard = table.guild.create_text_channel("yard")
    await challenge(table, zenobia)
    await table.character(table.ada)
    await table.do(table.ada, "duel challenge", yard, opponent=table.bruno)
    await table.do(table.bruno, "duel accept", yard)
    await table.do(zenobia, "duel join", yard)
    await erase(table, zenobia)
    assert [(await table.look(each)).duel.status for each in (1, 2)] == ["cancelled", "running"]
    assert traces(table, zenobia) == []
    assert checked(await exported(table, duel=2)).fault is None


async def test_cards_that_were_still_queued_are_never_posted(table, zenobia):
    await duel(table, zenobia)
    table.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await table.move(zenobia, "attack", WORDS)
    await table.do(zenobia, "contest", contestants="Uno 1, Due 2")
    await table.do(table.bruno, "contest", contestants="Tre 1, Quattro 2")
    await erase(table, zenobia)
    assert traces(table, zenobia) == []
    queued = b"".join(row[0] for row in table.sql("SELECT content FROM posts WHERE queue"))
    assert (b"Uno" in queued, b"Quattro" in queued, b"wins the duel" in queued) == (False, True, True)


async def test_what_others_wrote_in_those_cards_is_still_posted_in_order(table, zenobia):
    await duel(table, zenobia)
    await table.do(table.bruno, "duel write", text="Already posted.")
    table.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await table.move(zenobia, "attack", WORDS)
    await table.move(table.bruno, "parry", "He *holds*.")
    await table.do(table.fato, "fato narrate", text="Thunder.")
    await table.do(table.bruno, "duel surrender", text="He kneels.")
    await erase(table, zenobia)
    table.env.backend.faults.clear()
    await table.do(table.bruno, "duel status")
    told = [(each.author.name, each.description) for card in table.cards() for each in card.embeds if each.author]
    assert [text for _, text in told] == ["Already posted.", "He *holds*.", "Thunder.", "He kneels."]
    assert (told[1][0], told[3][0]) == ("✒️ Bruno", "✒️ Bruno")
    assert traces(table, zenobia) == []


async def test_erasure_posts_sealed_prose_only_if_it_was_revealed_and_as_it_was_corrected(table, zenobia):
    await duel(table, zenobia, "sfida")
    await table.character(table.carla, "sfida")
    await table.do(table.fato, "fato admit", player=table.carla, reason="Late")
    table.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await table.move(table.bruno, "attack", "A lien.", target=CHARACTER)
    accepted(await table.bruno.submit_modal(await table.slash(table.bruno, "duel correct"), {"text": "A line."}))
    await table.play_until(lambda seen: seen.state.round > 1 and seen.decision("f2"))
    await table.move(table.bruno, "attack", "Still secret.", target="Carla")
    await erase(table, zenobia)
    table.env.backend.faults.clear()
    await table.do(table.bruno, "duel status")
    assert [each in table.story for each in ("A line.", "A lien.", "Still secret.")] == [True, False, False]


async def test_only_the_person_or_staff_can_erase_and_only_after_confirming_in_time(table, zenobia):
    await duel(table, zenobia)
    assert "staff" in await table.refused(table.bruno, "privacy erase", person=zenobia)
    before = table.stored()
    asked = await table.do(table.staff, "privacy erase", person=zenobia)
    assert "Characters to delete: 1. Duels to take their name and words from: 1. They will leave" in reply(asked)
    assert table.stored() == before
    await table.do(table.admin, "setup roles", staff=table.fato_role)
    assert "staff" in await table.refusal(lambda: tap(table.staff, asked.response, "Erase for good"))
    asked = await table.do(zenobia, "privacy erase")
    await table.env.advance_time(3600)
    assert "lapsed" in await table.refusal(lambda: tap(zenobia, asked.response, "Erase for good"))


async def test_erasure_leaves_their_data_on_another_server_alone(table, zenobia):
    other = table.env.create_guild("Elsewhere")
    hall = other.create_text_channel("hall")
    there = other.add_member(zenobia.user)
    await table.do(there, "character create", hall, name="Kept", ruleset="bannoch")
    await table.character(zenobia, name=CHARACTER)
    await erase(table, zenobia)
    assert table.sql("SELECT folded_name FROM characters") == [("kept",)]
    assert table.sql("SELECT subject FROM changes WHERE kind = 'sheet'") == [("Kept",)]


async def test_an_undo_that_brings_back_an_erased_players_fighter_waits_for_the_fato(table, zenobia):
    await duel(table, zenobia)
    await table.do(zenobia, "duel surrender")
    await erase(table, zenobia)
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert ((await table.look()).duel.status, "Nobody plays Nameless 1" in text_of(table.card)) == ("frozen", True)
    await table.do(table.fato, "fato resume")
    assert (await table.look()).duel.winners == ("f2",)


async def test_an_erased_staff_members_reason_for_sending_a_sheet_back_goes_too(table, zenobia):
    await table.do(table.admin, "setup roles", staff=table.fato_role)
    await table.do(table.admin, "setup options", approval=True)
    await table.character(table.bruno)
    form = await tap(zenobia, (await table.do(zenobia, "character review")).response, "Send back")
    accepted(await zenobia.submit_modal(form, dict.fromkeys(controls(form), WORDS)))
    assert WORDS in reply(await table.do(table.bruno, "character show"))
    await erase(table, zenobia)
    assert traces(table, zenobia) == []


async def test_an_export_verifies_though_it_stops_short_of_the_erasure_that_explains_its_gaps(table):
    await table.roles()
    await table.duel()
    await table.do(table.fato, "fato narrate", text="Rain falls.")
    febo = table.member("febo", table.fato_role)
    await table.do(table.fato, "fato handover", to=febo)
    await table.do(febo, "fato hold")
    await exchange(table)
    await erase(table, table.fato)
    early = json.loads(await exported(table))
    report = checked(early, strict=True)
    assert (report.fault, "erasure" in [each["kind"] for each in bodies(early)]) == (None, False)
    assert "as if erased after this log's last entry" in "\n".join(findings.lines("en", report))
    del early["entries"][0]["enclosed"]["name:f1"]
    assert checked(early).fault.problem.key == "fault-missing"
    assert b"Rain falls." not in await exported(table, "html")
    await table.do(febo, "fato publish")
    export = await exported(table)
    assert b"Rain falls." not in export
    assert checked(export).fault is None


async def test_a_sealed_post_that_an_undo_gave_back_is_erased_too(table, zenobia):
    await duel(table, zenobia, "sfida")
    await table.move(zenobia, "attack", f"{WORDS} strikes.")
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    await table.do(table.fato, "fato remove", fighter="Bruno", reason="r")
    assert (await table.look()).duel.undone[0].returned
    await erase(table, zenobia)
    assert traces(table, zenobia) == []
