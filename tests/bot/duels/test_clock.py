import re

import discord
import pytest

from tests.bot.duels.fato.helpers import press
from tests.bot.simulation import all_at_once
from tests.bot.table import HEARTBEAT, accepted, reply, tap, text_of

HOUR = 3600


async def status(table):
    return (await table.look()).duel.status


def shown_deadline(table):
    return int(re.search(r"<t:(\d+):R>", text_of(table.prompt))[1]) - int(table.env.now().timestamp())


async def test_a_deadline_is_shown_has_one_reminder_and_then_freezes_and_calls_a_fato(duel):
    table = duel
    assert shown_deadline(table) == 48 * HOUR
    await table.env.advance_time(47 * HOUR)
    assert table.story.count("⏰") == 1
    assert (table.pings(), await status(table)) == ({table.ada.id}, "running")
    await table.env.advance_time(HOUR + 1)
    assert table.story.count("⏰") == 1
    assert (table.pings(), await status(table)) == ({table.fato_role.id}, "frozen")


@pytest.mark.parametrize(
    ("pace", "seconds"), [("10 min", 600), ("live", 600), ("1,5 ore", 5400), ("3 giorni", 72 * HOUR)]
)
async def test_the_server_sets_the_default_pace(table, pace, seconds):
    await table.do(table.admin, "setup pace", pace=pace)
    await table.duel()
    assert shown_deadline(table) == seconds


async def test_every_suggested_pace_is_understood(table):
    table.locales[table.admin.id] = "it"
    for label, value in (await table.suggestions(table.admin, "setup pace", "pace")).items():
        await table.do(table.admin, "setup pace", pace=label)
        by_label = table.sql("SELECT settings FROM guilds")
        await table.do(table.admin, "setup pace", pace="7 min")
        await table.do(table.admin, "setup pace", pace=value)
        assert table.sql("SELECT settings FROM guilds") == by_label


async def test_an_untimed_duel_waits_for_ever(table, monkeypatch):
    monkeypatch.setattr("bot.workers.timekeeper.HEARTBEAT", 30 * 24 * HOUR)
    await table.duel(pace="untimed")
    await table.env.advance_time(400 * 24 * HOUR)
    assert (len(table.cards()), "<t:" in table.story) == (2, False)


@pytest.mark.parametrize("by_terms", [True, False])
async def test_the_safe_move_is_made_and_repeated_silence_forfeits(table, ruleset, by_terms):
    if by_terms:
        await table.roles()
    await table.duel(ruleset, pace="10 min", **({"silence": "safe_move"} if by_terms else {}))
    for _ in range(30):
        seen = await table.look()
        if seen.duel.status == "ended":
            break
        if bruno := seen.decision("f2"):
            await table.move(table.bruno, bruno.safe)
        else:
            await table.env.advance_time(601)
    assert table.story.count("Ada makes the safe move") == 2
    assert "Ada forfeits by silence" in table.story
    assert "Bruno wins" in table.story


async def test_answering_clears_the_count_of_silences(table):
    await table.duel(pace="10 min")
    for _ in range(4):
        await table.env.advance_time(601)
        await table.move(table.bruno, "pass")
        await table.move(table.ada, "pass")
        await table.move(table.bruno, "pass")
    assert await status(table) == "running"


async def test_a_deadline_starts_when_its_prompt_is_delivered(table):
    await table.duel(pace="10 min")
    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await table.move(table.ada, "attack")
    await table.env.advance_time(HOUR)
    table.env.backend.faults.clear()
    await table.do(table.bruno, "duel status")
    assert shown_deadline(table) == 600
    assert (await table.look()).duel.entries == 2


async def test_the_clock_stops_while_frozen(duel):
    table = duel
    await table.env.advance_time(20 * HOUR)
    await table.do(table.bruno, "duel freeze", reason="r")
    await table.env.advance_time(40 * HOUR)
    await table.do(table.fato, "fato resume")
    assert shown_deadline(table) == pytest.approx(28 * HOUR, abs=1)


async def test_a_deadline_survives_a_restart(duel):
    table = duel
    await table.env.advance_time(29 * HOUR)
    await table.restart()
    await table.env.advance_time(19 * HOUR - 60)
    assert await status(table) == "running"
    await table.env.advance_time(120)
    assert await status(table) == "frozen"


async def test_a_duel_resumes_after_the_bot_was_down_for_three_days(duel):
    table = duel
    await table.env.advance_time(40 * HOUR)
    prompt = table.prompt
    await table.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await table.env.advance_time(72 * HOUR)
    await table.restart()
    assert (await table.look()).duel.clock.deadline - table.env.now().timestamp() == pytest.approx(8 * HOUR, abs=1)
    form = await tap(table.ada, prompt, "Attack")
    accepted(await table.ada.submit_modal(form, {"text": "At last."}))
    await table.finish()


@pytest.mark.parametrize("quiet", [200, 1190, 1430])
async def test_a_crash_adds_at_most_five_minutes_to_a_deadline(table, monkeypatch, quiet):
    monkeypatch.setattr("bot.workers.timekeeper.HEARTBEAT", HEARTBEAT)
    await table.duel(pace="1h")
    await table.env.advance_time(quiet)
    deadline = (await table.look()).duel.clock.deadline
    ((alive,),) = table.sql("SELECT value FROM meta WHERE key = 'alive'")
    # A crash is a stop that had no time to note when it came.
    await table.restart(meanwhile=lambda: table.sql("UPDATE meta SET value = ? WHERE key = 'alive'", alive))
    assert 0 < (await table.look()).duel.clock.deadline - deadline <= 300


async def test_an_unanswered_challenge_lapses(table):
    await table.character(table.ada)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.env.advance_time(48 * HOUR + 1)
    assert text_of(table.card) == "Challenge 1 has lapsed unanswered."
    assert not [card for card in table.cards() if card.components]
    assert "No challenge" in await table.refused(table.bruno, "duel accept")


@pytest.mark.parametrize(("label", "after"), [("Resume", "running"), ("Close as abandoned", "ended")])
async def test_when_no_fato_comes_the_other_player_may_settle_it(duel, label, after):
    table = duel
    await table.do(table.bruno, "duel freeze", reason="Stalling")
    for command in ("duel resume", "duel abandon"):
        assert "still waiting" in await table.refused(table.ada, command)
    await table.env.advance_time(48 * HOUR + 1)
    assert "Only the other side" in await table.refusal(lambda: tap(table.bruno, table.card, "Close as abandoned"))
    assert "not in this duel" in await table.refusal(lambda: tap(table.carla, table.card, label))
    accepted(await tap(table.ada, table.card, label))
    assert await status(table) == after


async def test_freezes_are_limited_and_missed_deadlines_count(duel):
    table = duel
    await table.do(table.ada, "duel freeze", reason="One")
    await table.do(table.ada, "duel resume")
    await table.env.advance_time(48 * HOUR + 1)
    await table.do(table.ada, "duel resume")
    assert "as often as you may (2)" in await table.refused(table.ada, "duel freeze", reason="Three")
    await table.env.advance_time(48 * HOUR + 1)
    assert "Ada makes the safe move" in table.story


async def test_an_absent_fato_does_not_stall_a_duel(duel):
    table = duel
    await table.do(table.fato, "fato hold")
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    await table.env.advance_time(48 * HOUR + 1)
    assert "away too long" in table.story
    await table.move(table.bruno, "attack")


async def test_a_duel_can_wait_for_a_fato_without_holding_its_channel(duel):
    table, yard = duel, duel.guild.create_text_channel("yard")
    await table.do(table.ada, "duel freeze", reason="r")
    await table.do(table.ada, "duel shelve")
    for who in (table.carla, table.dario):
        await table.character(who)
    await table.do(table.carla, "duel challenge", opponent=table.dario)
    await table.do(table.dario, "duel accept")
    assert "Duel 2 is being fought" in await table.refused(table.fato, "fato resume", duel=1)
    await table.do(table.fato, "duel move", channel=yard, duel=1)
    await table.do(table.fato, "fato resume", channel=yard)
    await table.do(table.ada, "declare", channel=yard, action="attack", text="In the yard.")
    assert "In the yard." in text_of(table.cards(yard)[-1])


async def test_mine_shows_what_i_owe_by_when_with_a_link(duel):
    table = duel
    owed = reply(await table.do(table.ada, "duel mine"))
    assert "**your** turn" in owed
    assert f"<t:{int(table.env.now().timestamp()) + 48 * HOUR}:R>" in owed
    assert f"/{table.channel.id}/{table.card.id})" in owed
    assert "Waiting for others" in reply(await table.do(table.bruno, "duel mine"))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_a_deadline_a_click_and_a_ruling_that_race_give_one_result(table, order):
    await table.roles()
    await table.duel(pace="10 min", silence="safe_move")
    await table.move(table.ada, "attack")
    ruling = await press(table, "Move for a player")
    click = await tap(table.bruno, table.prompt, "Dodge")
    await table.env.advance_time(599)
    racers = [
        lambda: table.bruno.submit_modal(click, {}),
        lambda: table.fato.submit_modal(ruling, {"fighter": ["f2"], "reason": "Away"}),
    ]
    results = await all_at_once(table.env, [racers[each] for each in order], advance=2)
    await table.env.advance_time(1)
    assert len([each for each in await table.journal() if each.answer and each.answer.fighter == "f2"]) == 1
    assert len([each for each in results if "⚠️" not in reply(each)]) <= 1
    assert table.story.count("Ada, attack:") == 1


async def test_a_player_who_is_due_with_the_bot_still_has_a_deadline(table, ruleset):
    await table.do(table.ada, "duel spar", ruleset=ruleset)
    await table.env.advance_time(HOUR)
    assert (await table.look()).duel.ending.reason == "abandoned"


@pytest.mark.parametrize("pace", ["10 min", "untimed"])
async def test_a_fato_who_is_left_as_the_only_one_due_gets_a_fatos_time(table, pace):
    await table.roles()
    await table.character(table.ada, "sfida")
    await table.do(table.fato, "fato stage", ruleset="sfida", pace=pace)
    await table.do(table.fato, "fato npc", reason="r")
    await table.do(table.fato, "fato admit", player=table.ada, reason="r")
    await table.do(table.fato, "fato resume")
    await table.env.advance_time(590)
    await table.move(table.ada, "attack")
    await table.env.advance_time(47 * HOUR)
    assert "away too long" not in table.story
    await table.env.advance_time(HOUR + 1)
    assert "away too long" in table.story


async def test_an_allys_freeze_lets_nobody_on_that_side_close_the_duel(table):
    await table.duel("myst")
    await table.character(table.carla, "myst")
    await table.do(table.carla, "duel join", side="Bruno")
    await table.do(table.ada, "duel accept")
    await table.do(table.carla, "duel surrender")
    await table.do(table.carla, "duel freeze", reason="r")
    await table.env.advance_time(48 * HOUR + 1)
    assert "Only the other side" in await table.refused(table.bruno, "duel abandon")


async def test_an_untimed_duel_whose_other_player_has_gone_can_be_closed_in_the_end(table):
    await table.duel(pace="untimed")
    await table.move(table.ada, "attack")
    await table.do(table.ada, "duel freeze", reason="He has gone")
    await table.env.advance_time(95 * HOUR)
    assert re.search(r"Only the other side.* <t:\d+:R>", await table.refused(table.ada, "duel abandon"))
    await table.env.advance_time(HOUR + 1)
    await table.do(table.ada, "duel abandon")
    assert (await table.look()).duel.ending.reason == "abandoned"


async def test_when_all_forfeit_at_once_nobody_wins(table):
    await table.duel("sfida", pace="10 min")
    for _ in range(3):
        await table.env.advance_time(601)
    ending = (await table.look()).duel.ending
    assert (ending.winner, ending.reason) == (None, "abandoned")


@pytest.mark.parametrize(("to_the_start", "silences"), [(True, 0), (False, 2)])
async def test_an_undo_takes_back_a_forfeit_and_the_silences_that_it_withdraws(table, to_the_start, silences):
    await table.roles()
    await table.duel(pace="10 min", silence="safe_move")
    for _ in range(2):
        await table.env.advance_time(601)
        await table.move(table.bruno, "pass")
    await table.env.advance_time(601)
    await table.do(table.fato, "fato undo", mode="choose", reason="r", **({"entry": 2} if to_the_start else {}))
    duel = (await table.look()).duel
    assert (duel.status, duel.seats["f1"].silences) == ("running", silences)


async def test_the_channel_that_a_duel_leaves_calls_the_other_player_and_says_where_it_went(duel):
    table, yard = duel, duel.guild.create_text_channel("yard")
    await table.do(table.ada, "duel move", yard, duel=1)
    assert (table.pings(), f"/{yard.id})" in text_of(table.card)) == ({table.bruno.id}, True)
    await table.do(table.bruno, "duel move", duel=1)
    await table.move(table.ada, "attack")
