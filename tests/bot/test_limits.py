"""No member can pile things up without end, or make one command cost everyone. Times are in the limits benchmark."""

import sqlite3
import tracemalloc
import unicodedata
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord
import pytest
from simcord.backend.models.channel import Overwrite

from bot.audit import archive, packing
from bot.model import limits
from bot.store import database
from bot.workers import courier
from rules.core import odds
from rules.core.errors import Malformed
from rules.core.names import fold, normalized
from tests.bot.table import accepted, buttons, reply, tap

POSTS = "/channels/*/messages"
ACCENTS = "\u0301\u0316" * 65_000


async def test_a_name_of_130_000_accents_is_never_normalised_whole(table, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    sheet = ("ada.toml", f'ruleset = "bannoch"\nname = "A{ACCENTS}"\n'.encode())
    assert "40 characters" in await table.refused(table.ada, "character import", file=sheet)
    assert fold(f"A{ACCENTS}") == "a"
    assert max(lengths) <= 2000


def test_a_long_text_is_normalised_as_unicode_says():
    text = "perche\u0301 " * 200 + "\u1100\u1161"
    assert normalized("NFC", text) == "perché " * 200 + "가"


@pytest.mark.parametrize("filler", [b"[],", b"{},", b"0,", b'"ab",', b'{"hash":"","body":""},'])
@pytest.mark.parametrize("start", [b"[", b'{"format":"fato-journal","entries":[', b'{"format":"fato-journal","x":['])
def test_a_small_zip_of_endless_values_is_refused_in_little_memory(start, filler):
    size, zipped = 5_000_000, BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("duel.json", start + (filler * (size // len(filler)))[:-1] + b"]}"[: 1 + (start != b"[")])
    tracemalloc.start()
    with pytest.raises(Malformed):
        archive.read(packing.unpack(zipped.getvalue()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * size


def test_a_large_export_is_read_as_a_small_one_is():
    leaves = [archive.Leaf(str(each), "é🎲" * 300, {"prose": archive.Content("ab", "[x]")}) for each in range(700)]
    whole = archive.archive_of(leaves, "head")
    data = archive.write(whole)
    assert archive.read(data) == archive.read(data.decode().encode("utf-16")) == whole
    for altered, key in (
        (data[:-500], "export-cut-short"),
        (data.replace(b'"head":', b'"head": "x", "head":'), "export-damaged"),
        (data.replace(b'"salt":', b'"salt": "x", "salt":', 1), "export-damaged"),
        (data.replace(b'"salt":', b'"pepper":', 1), "export-misshapen"),
    ):
        with pytest.raises(Malformed, match=key):
            archive.read(altered)


async def test_ten_great_modifiers_cost_the_odds_and_no_move(duel, monkeypatch):
    monkeypatch.setattr(limits, "MODIFIERS", 10)
    await duel.do(duel.fato, "fato hold", on=False)
    modifier = {"fighter": "Ada", "amount": 100, "lasting": True, "reason": "Blessed."}
    for _ in range(10):
        await duel.do(duel.fato, "fato modifier", **modifier)
    assert "10 modifiers" in await duel.refused(duel.fato, "fato modifier", **modifier)
    assert "Attack" in buttons(duel.prompt)
    await duel.move(duel.ada, "attack")
    await duel.do(duel.bruno, "odds")
    await duel.env.advance_time(49 * 3600)
    assert (await duel.look()).duel.status == "frozen"
    await duel.do(duel.fato, "fato resume")
    await duel.move(duel.bruno, "parry")
    assert "💥" in duel.story


async def test_odds_that_fail_are_left_out_and_logged(duel, monkeypatch, logged_errors):
    monkeypatch.setattr(odds, "_dice_spread", lambda *_: 1 / 0)
    await duel.move(duel.ada, "attack")
    assert "Parry" in buttons(duel.prompt)
    assert logged_errors.take()


async def test_four_thousand_characters_of_brackets_are_asked_about_and_kept(duel):
    text = "[q]" * 1331 + "[atack]"
    assert "atack" in await duel.refused(duel.ada, "declare", action="attack", text=text)
    assert text.encode() in duel.sql("SELECT content FROM drafts")[0][0]


async def test_a_draft_over_the_limit_is_handed_back_and_none_is_pushed_out(duel, monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", 3)
    monkeypatch.setattr(limits, "OLD_DRAFTS", 2)
    for text in ("Alpha.", "Beta.", *["Gamma."] * 5, "Delta."):
        last = await duel.slash(duel.bruno, "declare", action="attack", text=text)
    assert "3 unsent drafts" in reply(last)
    assert "Delta." in reply(last)
    assert await last.response.message.attachments[0].read() == b"Delta."
    assert duel.sql("SELECT spent, count(*) FROM drafts GROUP BY spent") == [(0, 3), (1, 1)]
    await duel.do(duel.ada, "duel surrender")
    await duel.env.advance_time((limits.OLD_DRAFT_DAYS + 1) * 24 * 3600)
    assert duel.sql("SELECT spent, count(*) FROM drafts GROUP BY spent") == [(0, 3)]
    file = (await tap(duel.bruno, last.response.message, "Download and clear my drafts")).response.message.attachments
    assert (await file[0].read()).decode().split("\n\n* * *\n\n") == ["Alpha.", "Beta.", "Gamma."]
    assert not duel.sql("SELECT 1 FROM drafts")


async def test_challenges_and_bouts_stop_at_their_limits_and_others_are_not_held_back(table, monkeypatch):
    for name, most in (("CHALLENGES", 2), ("BOUTS", 1), ("FIGHTS_A_DAY", 4)):
        monkeypatch.setattr(limits, name, most)
    yard, pit = (table.guild.create_text_channel(name) for name in ("yard", "pit"))
    for opponent in (table.bruno, table.carla):
        await table.do(table.ada, "duel challenge", opponent=opponent)
    assert "challenges, as many as you may: 1, 2" in await table.refused(
        table.ada, "duel challenge", opponent=table.dario
    )
    await table.do(table.bruno, "duel challenge", opponent=table.ada)
    await table.do(table.ada, "duel decline", duel=1)
    await table.do(table.ada, "duel challenge", opponent=table.dario)
    await table.do(table.ada, "duel spar", yard)
    assert "4 fights in 24 hours" in await table.refused(table.ada, "duel spar", pit)
    monkeypatch.setattr(limits, "FIGHTS_A_DAY", 9)
    assert "bouts under way, as many as you may: 5" in await table.refused(table.ada, "duel spar", pit)


async def test_asides_sheet_changes_requests_and_rolls_stop_at_their_limits(duel, monkeypatch, no_quick_retries):
    for name in ("ASIDES", "JOIN_REQUESTS", "WAITING_POSTS"):
        monkeypatch.setattr(limits, name, 1)
    monkeypatch.setattr(limits, "SHEET_CHANGES_A_DAY", 2)
    await duel.do(duel.ada, "duel write", text="Once.")
    assert "kept as a draft" in await duel.refused(duel.ada, "duel write", text="Twice.")
    await duel.move(duel.ada, "attack", "A move is no aside.")
    for name in ("Carla", "Carlotta"):
        await duel.character(duel.carla, name=name)
    assert "2 times" in await duel.refused(duel.carla, "character create", name="Third", ruleset="bannoch")
    await duel.do(duel.carla, "duel join", character="Carla")
    assert "requests to join" in await duel.refused(duel.carla, "duel join", character="Carlotta")
    duel.env.inject_error("POST", POSTS, status=503, times=None)
    await duel.do(duel.dario, "roll", dice="1d6")
    assert "already waiting" in await duel.refused(duel.dario, "roll", dice="1d6")


async def test_words_are_not_posted_from_another_channel_into_one_that_is_closed_to_their_author(duel):
    denied = discord.Permissions(send_messages=True).value
    duel.env.backend.edit_channel(duel.channel.id, {}, overwrites=[Overwrite(duel.ada.id, 1, deny=denied)])
    yard = duel.guild.create_text_channel("yard")
    await duel.env.settle()
    assert "may not send" in await duel.refused(duel.ada, "duel surrender", yard, duel=1, text="Last words.")
    assert "may not send" in await duel.refused(duel.ada, "duel freeze", reason="Words too.")
    await duel.do(duel.ada, "duel surrender", yard, duel=1)


async def test_the_status_of_a_fight_with_nineteen_long_named_winners_is_answered(table):
    await table.roles()
    await table.character(table.ada)
    await table.do(table.fato, "fato npc", name="*_" * 18, count=19, hidden=False, reason="A horde.")
    await table.do(table.fato, "fato admit", player=table.ada, reason="Alone.")
    await table.do(table.fato, "fato resume")
    await table.do(table.ada, "duel surrender")
    status = await table.do(table.ada, "duel status")
    assert len(reply(status).partition("🏁")[2]) > 19 * 70
    assert all(each.embeds for each in (status.response, *status.followups))


async def test_erasing_someone_keeps_the_prose_of_a_draft_that_mentions_them(duel):
    text = f'I glare at {duel.ada.mention}, "player":{duel.ada.id}, and wait.'
    await duel.refused(duel.bruno, "declare", action="attack", text=text)
    accepted(await tap(duel.ada, (await duel.do(duel.ada, "privacy erase")).response.message, "Erase for good"))
    assert duel.sql("SELECT content ->> 'text' FROM (SELECT CAST(content AS TEXT) content FROM drafts)") == [(text,)]


async def test_erased_words_leave_the_log_once_a_backup_has_finished_reading(duel):
    def on_disk():
        return any(b"Quetzal" in each.read_bytes() for each in duel.path.parent.glob("fato.db*"))

    await duel.move(duel.ada, "attack", "Quetzal strikes.")
    question = (await duel.do(duel.ada, "privacy erase")).response.message
    with closing(sqlite3.connect(duel.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM entries").fetchall()
        assert "when that has finished" in reply(await tap(duel.ada, question, "Erase for good"))
        assert on_disk()
    await duel.env.advance_time(database.CHECKPOINT_RETRY + 1)
    assert not on_disk()


async def test_a_long_undo_marks_few_cards_and_only_once_every_prompt_is_out(duel, monkeypatch, no_quick_retries):
    monkeypatch.setattr(courier, "MOST_MARKED", 3)
    await duel.do(duel.fato, "fato hold", on=False)
    first = (await duel.look()).duel.entries + 1
    for who in (duel.ada, duel.bruno) * 3:
        await duel.move(who, "pass", "Waiting.")
    told = [each.id for each in duel.cards()[-6:]]
    duel.env.inject_error("POST", POSTS, status=503, times=None)
    await duel.do(duel.fato, "fato undo", mode="choose", entry=first, reason="From the top.")
    await duel.move(duel.ada, "attack", "Anew.")
    duel.env.backend.faults.clear()
    before = len(duel.env.http_requests)
    await duel.do(duel.ada, "duel status")
    sent = [each for each in duel.env.http_requests[before:] if each.path.startswith("/channels")]
    marks = [each for each in sent if each.method == "PATCH" and "ithdrawn" in (each.json.get("content") or "")]
    assert [int(each.path.rpartition("/")[2]) for each in marks] == [told[5], told[4], told[0]]
    assert sent[-3:] == marks
    assert "Anew." in duel.story


async def test_a_card_that_fails_in_every_form_gives_way_to_a_notice(duel, monkeypatch):
    monkeypatch.setattr(courier, "RETRIES", (25,) * 6)
    duel.env.inject_error("POST", POSTS, status=500, times=8)
    await duel.move(duel.ada, "attack", "Cursed.")
    await duel.env.advance_time(150)
    assert "would not take this card" in duel.card.content
    assert "Parry" in {each.split(" · ")[0] for each in buttons(duel.card)}
