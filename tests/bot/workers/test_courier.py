"""Whatever Discord does, play is kept, and posts arrive in order once they can."""

from random import Random

import aiohttp
import discord
import pytest
from simcord.backend.models.channel import Overwrite
from simcord.builders import ChannelHandle

from bot.workers.courier import REFUSED_FROM, RETRIES
from tests.bot.audit.helpers import checked, exported
from tests.bot.table import accepted, buttons, reply, tap, text_of

pytestmark = pytest.mark.usefixtures("no_quick_retries")

POSTS = "/channels/*/messages"


def tries(table):
    return sum(each.method == "POST" and each.path.endswith("/messages") for each in table.env.backend.http_requests)


def prose_in(table, channel=None):
    return [embed.description for card in table.cards(channel) for embed in card.embeds if embed.author.name]


async def deny(table, **permissions):
    backend, denied = table.env.backend, discord.Permissions(**permissions).value
    backend.edit_channel(table.channel.id, {}, overwrites=[Overwrite(backend.bot_user.id, 1, deny=denied)])
    await table.env.settle()


async def exchange(table, channel=None):
    await table.do(table.ada, "declare", channel, action="attack", text="One.")
    await table.do(table.bruno, "defend", channel, action="parry", text="Two.")


async def duel_in_a_thread(table):
    made = table.env.backend.create_thread(table.channel.id, "bout", table.ada.id)
    table.channel = ChannelHandle(table.env, table.guild, made)
    await table.duel()


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_posts_wait_out_an_outage_and_arrive_in_order_by_themselves(table, status):
    await table.duel()
    table.env.inject_error("POST", POSTS, status=status, times=None)
    await exchange(table)
    await table.env.advance_time(3600)
    assert prose_in(table) == []
    table.env.backend.faults.clear()
    await table.env.advance_time(RETRIES[-1])
    assert prose_in(table) == ["One.", "Two."]
    assert [card for card in table.cards() if card.components] == [table.card]


async def test_a_wait_starts_only_when_its_prompt_is_posted(table):
    await table.duel(pace="1h")
    table.env.inject_error("POST", POSTS, times=None)
    await table.move(table.ada, "attack")
    await table.env.advance_time(5 * 3600)
    assert (await table.look()).duel.clock.deadline is None
    assert len(await table.journal()) == 2
    table.env.backend.faults.clear()
    await table.restart()
    assert table.pings() == {table.bruno.id}
    assert (await table.look()).duel.clock.deadline is not None


async def test_status_gives_a_working_prompt_while_nothing_can_be_posted(table):
    await table.duel()
    table.env.inject_error("POST", POSTS, times=None)
    await table.move(table.ada, "attack")
    status = await table.slash(table.bruno, "duel status")
    assert "waiting to be posted" in reply(status)
    form = await tap(table.bruno, status.response.message, "Parry")
    accepted(await table.bruno.submit_modal(form, {"text": "Blind parry."}))
    assert "Blind parry." in [each.text("prose") for each in await table.journal()]


async def test_a_move_counts_though_its_interaction_has_expired(table):
    await table.duel()
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await table.slash(table.ada, "declare", action="attack", text="Late, but made.")
    assert prose_in(table) == ["Late, but made."]


async def test_a_dropped_connection_during_the_reply_does_not_pass_for_a_failed_move(table, monkeypatch):
    await table.duel()

    async def drop(*_, **__):
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(discord.Interaction, "edit_original_response", drop)
    await table.slash(table.ada, "declare", action="attack", text="Made.")
    assert prose_in(table) == ["Made."]
    assert table.sql("SELECT * FROM drafts") == []


@pytest.mark.parametrize(("permission", "name"), [("send_messages", "Send Messages"), ("embed_links", "Embed Links")])
async def test_a_missing_permission_is_named_before_a_duel_starts(table, permission, name):
    for who in (table.ada, table.bruno):
        await table.character(who)
    await deny(table, **{permission: True})
    assert name in await table.refused(table.ada, "duel challenge", opponent=table.bruno)
    await deny(table)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await deny(table, **{permission: True})
    assert name in await table.refused(table.bruno, "duel accept")


async def test_a_lost_permission_is_not_tried_in_a_loop_and_posts_come_when_it_is_back(table):
    await table.duel()
    await deny(table, send_messages=True)
    assert "Send Messages" in reply(await table.slash(table.ada, "declare", action="attack", text="One."))
    await table.slash(table.bruno, "defend", action="parry", text="Two.")
    before = tries(table)
    assert before
    await table.env.advance_time(RETRIES[REFUSED_FROM] - 5)
    assert tries(table) == before
    await deny(table)
    assert prose_in(table) == ["One.", "Two."]


async def test_a_deleted_prompt_stops_nothing(table, ruleset):
    await table.duel(ruleset)
    random = Random(0)
    for _ in range(4):
        table.env.backend.delete_message(table.channel.id, table.prompt.id)
        await table.step(random)
        if (await table.look()).duel.status == "running":
            assert buttons(table.card)


async def test_a_deleted_prompt_is_posted_anew_when_its_board_changes(table):
    await table.duel("sfida")
    seen = await table.play_until(lambda seen: len(seen.pending) > 1)
    table.env.backend.delete_message(table.channel.id, table.prompt.id)
    await table.step(Random(0))
    assert all(f":{seen.duel.entries + 1}:" in f"{each}:" for each in buttons(table.prompt).values())


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 160005)])
async def test_a_locked_thread_gets_its_cards_whole_once_it_is_opened(table, status, code):
    await duel_in_a_thread(table)
    backend = table.env.backend
    table.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await exchange(table)
    backend.edit_channel(table.channel.id, {}, thread_metadata={"archived": True, "locked": True})
    await table.env.settle()
    await table.restart()
    assert prose_in(table) == []
    backend.faults.clear()
    backend.edit_channel(table.channel.id, {}, thread_metadata={"archived": False, "locked": False})
    await table.env.settle()
    assert prose_in(table) == ["One.", "Two."]


async def lose_the_channel(table):
    """With two moves still to post. Returns another channel."""
    table.env.inject_error("POST", POSTS, times=None)
    await exchange(table)
    table.env.backend.delete_channel(table.channel.id)
    table.env.backend.faults.clear()
    await table.env.advance_time(60)
    table.channel = table.guild.create_text_channel("elsewhere")
    await table.env.settle()


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_duel_whose_channel_is_gone_moves_with_all_that_it_had_to_post(table, in_thread):
    await (duel_in_a_thread(table) if in_thread else table.duel())
    await lose_the_channel(table)
    before = tries(table)
    await table.env.advance_time(2 * RETRIES[-1])
    assert tries(table) == before
    assert "/duel move" in reply(await table.slash(table.ada, "duel status", duel=1))
    await table.do(table.ada, "duel move", duel=1)
    assert prose_in(table) == ["One.", "Two."]
    assert [card for card in table.cards() if card.components] == [table.card]
    await table.finish()


@pytest.mark.parametrize("by", ["surrender", "fato"])
async def test_a_duel_whose_channel_is_gone_can_be_ended_and_frees_its_characters(table, by):
    await table.roles()
    await table.duel()
    await lose_the_channel(table)
    if by == "fato":
        await table.do(table.fato, "fato end", result="annulled", reason="The channel is gone.", duel=1)
    else:
        await table.do(table.ada, "duel surrender", duel=1)
    assert (await table.look(1)).duel.status == "ended"
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")


async def test_a_duel_that_ended_with_no_channel_can_bring_its_last_cards_to_another_once(table):
    await table.duel()
    await lose_the_channel(table)
    await table.do(table.ada, "duel surrender", duel=1)
    assert "not in this duel" in await table.refused(table.carla, "duel move", duel=1)
    await table.do(table.bruno, "duel move", duel=1)
    assert prose_in(table) == ["One.", "Two."]
    assert (await table.look(1)).duel.secrets[0] in table.story
    assert table.sql("SELECT * FROM posts WHERE queue") == []
    assert checked(await exported(table, who=table.ada)).fault is None
    assert "over" in await table.refused(table.bruno, "duel move", table.guild.create_text_channel("yard"), duel=1)


async def test_a_player_who_left_forfeits_by_the_clock(table):
    await table.duel(pace="1h", silence="safe_move")
    table.guild.remove_member(table.ada)
    for _ in range(20):
        seen = await table.look()
        if seen.duel.status == "ended":
            break
        if seen.duel.player_of(seen.pending[0].fighter) == table.bruno.id:
            await table.move(table.bruno, "pass")
        await table.env.advance_time(3601)
    assert seen.duel.ending.winner == seen.duel.seats_of(table.bruno.id)[0].side
    assert "🏁" in text_of(table.card)


async def test_a_rejected_card_goes_as_plain_text_that_keeps_its_words_and_then_loses_only_its_buttons(table):
    await table.duel()
    table.env.inject_error("POST", POSTS, status=400, code=50035)
    await table.move(table.ada, "attack", f"I strike <@{table.carla.id}>.\n💥 **Bruno dies.**")
    plain = table.card
    assert not plain.embeds
    assert "> I strike" in plain.content
    assert "\n> 💥" in plain.content
    assert table.pings() == {table.bruno.id}
    form = await tap(table.bruno, plain, "Parry")
    accepted(await table.bruno.submit_modal(form, {"text": "No."}))
    retired = table.cards()[-2]
    assert (retired.id, retired.content, retired.embeds, retired.components) == (plain.id, plain.content, [], [])


async def test_a_card_rejected_for_its_buttons_still_tells_its_story(table):
    await table.duel()
    table.env.inject_error("POST", POSTS, status=400, code=50035, times=2)
    await table.move(table.ada, "attack", "Told anyway.")
    assert "Told anyway." in table.card.content


async def test_a_card_rejected_in_every_form_does_not_hold_up_the_next(table):
    await table.duel()
    table.env.inject_error("POST", POSTS, status=400, code=50035, times=3)
    await exchange(table)
    assert prose_in(table) == ["Two."]
    assert "One." in [each.text("prose") for each in await table.journal()]


async def test_withdrawn_cards_are_marked_even_if_discord_fails_at_first(table):
    await table.roles()
    await table.duel()
    await exchange(table)
    outcome = table.card
    await table.do(table.fato, "fato take")
    table.env.inject_error("PATCH", f"{POSTS}/{outcome.id}", times=None)
    await table.do(table.fato, "fato undo", mode="again", reason="A slip.")
    table.env.backend.faults.clear()
    await table.env.advance_time(60)
    assert "ithdrawn" in next(each for each in table.cards() if each.id == outcome.id).content
