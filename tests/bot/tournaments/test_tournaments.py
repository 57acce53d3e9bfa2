import re
from io import BytesIO
from random import Random

import discord
import pytest
from PIL import Image

from bot.journal.dice import commitment, face
from bot.now import HOUR
from tests.bot.audit.helpers import checked, files
from tests.bot.table import accepted, buttons, reply, tap, text_of
from tests.bot.tournaments.helpers import card, entered, live, organise, started, stored, threads


async def play_out(table):
    while bouts := await live(table):
        await bouts[0].lose()
    return await stored(table)


async def test_eight_players_need_two_commands_from_the_organiser_and_a_tap_each(table):
    await started(table, 8)
    bouts = await live(table)
    assert [sorted(each.seeds) for each in bouts] == [[1, 8], [4, 5], [2, 7], [3, 6]]
    for bout in bouts:
        assert (await table.look(bout.number)).duel.status == "running"
        assert table.pings(table.cards(bout.place)[0]) == {each.id for each in bout.players}
        assert f"/{bout.place.id})" in text_of(card(table))
    await table.restart()
    tournament = await play_out(table)
    assert (tournament.stage, tournament.champion, len(threads(table))) == ("finished", tournament.seeded(1), 7)
    champion = table.members[tournament.champion.user]
    assert f"**{tournament.champion.name}** is the champion" in text_of(card(table))
    assert "Champion of **Spring Cup**" in reply(await table.do(champion, "character show"))
    assert Image.open(BytesIO(await card(table).attachments[0].read())).width == 720
    export = await files(await table.do(table.staff, "audit export", format="json", duel=7))
    assert checked(*export.values(), strict=True).fault is None


async def test_a_match_can_be_fought_in_every_rule_set(table, ruleset):
    await started(table, 3, ruleset=ruleset, terms="[primo sangue]")
    (bout,) = await live(table)
    table.channel, arena = bout.place, table.channel
    random = Random(0)
    for _ in range(300):
        if (seen := await table.look(1)).duel.status == "ended":
            break
        await table.step(random)
    assert seen.duel.status == "ended"
    table.channel = arena
    (final,) = await live(table)
    through = bout.seeds[seen.duel.winners == ("f2",)] if seen.duel.winners else min(bout.seeds)
    assert final.seeds == (1, through)


async def test_the_draw_can_be_checked_from_what_the_card_shows(table):
    await entered(table, 5)
    promised = re.search(r"`([0-9a-f]{64})`", text_of(card(table)))[1]
    await table.do(table.fato, "tournament start")
    shown = reply(await tap(table.ada, card(table), "Entrants"))
    secret, nonce = (re.search(rf"{each}: `(.+?)`", shown)[1] for each in ("Secret", "Nonce"))
    rolls = [(entry, int(roll)) for entry, roll in re.findall(r"entry (\d), 🎲 (\d+)", shown)]
    assert commitment(secret) == promised
    assert [roll for _, roll in rolls] == sorted(face(secret, nonce, n, "draw", 0, 10**6) for n in "12345")[::-1]


async def test_a_sheet_is_fixed_at_entry_and_must_be_one_that_may_fight(table):
    await table.character(table.ada)
    await entered(table, 3)
    sheet = (await stored(table)).entrants[0].sheet
    await table.do(table.ada, "character edit", changes="forza 1")
    await table.do(table.admin, "setup options", approval=True)
    await table.character(table.dario)
    assert "approv" in await table.refused(table.dario, "tournament join")
    await table.do(table.fato, "tournament start")
    await play_out(table)
    seats = [seat for number in (1, 2) for seat in (await table.look(number)).duel.seats_of(table.ada.id)]
    assert {seat.sheet["strength"] for seat in seats} == {sheet["strength"]} != {1}


async def test_only_those_with_a_role_organise_and_three_must_enter(table):
    await entered(table, 2)
    assert "Fato or staff" in await table.refused(table.ada, "tournament create", name="Mine")
    assert "organiser" in await table.refused(table.ada, "tournament start")
    assert "at least 3" in await table.refused(table.fato, "tournament start")
    assert "untimed" in await table.refused(table.fato, "tournament create", name="Slow", pace="untimed")
    next_door = table.next_door()
    assert "no tournament" in await next_door.refused(next_door.ada, "tournament join")


async def test_without_the_permission_for_threads_it_is_named_and_matches_are_fought_in_turn(table):
    denied = {table.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    table.channel = table.guild.create_text_channel("yard", overwrites=denied)
    await started(table, 4)
    assert "Create Public Threads" in text_of(card(table))
    assert [each.place for each in await live(table)] == [table.channel]
    assert ((await play_out(table)).stage, threads(table)) == ("finished", {})


async def test_silence_cannot_stall_a_tournament_nor_can_a_freeze_that_no_fato_answers(table):
    await started(table, 4, pace="1 h")
    bout = (await live(table))[0]
    await table.do(bout.players[0], "duel freeze", bout.place, reason="Wait")
    assert "cannot be shelved" in await table.refused(bout.players[0], "duel shelve", bout.place)
    await table.env.advance_time(14 * 24 * HOUR)
    assert (await stored(table)).stage == "finished"


async def test_a_draw_sends_the_better_seed_on_and_an_annulled_match_is_fought_again(table):
    await started(table, 4)
    first, second = await live(table)
    assert "two fighters alone" in await table.refused(table.fato, "fato npc", first.place, reason="r")
    for who in first.players:
        await table.do(who, "duel truce", first.place)
    await table.do(table.fato, "fato end", second.place, result="annulled", reason="r")
    (again,) = await live(table)
    assert (again.seeds, again.number) == (second.seeds, 3)
    await again.lose(0)
    assert (await live(table))[0].seeds == (1, 3)


@pytest.mark.parametrize("how", ["leaves", "is removed", "is erased"])
async def test_whoever_goes_forfeits(table, how):
    await started(table, 4)
    bout = (await live(table))[0]
    who, entrant = bout.players[0], (await stored(table)).seeded(1)
    if how == "is removed":
        accepted(await organise(table, "Remove", entrant0=[str(entrant.entry)]))
    else:
        asked = await (tap(who, card(table), "Leave") if how == "leaves" else table.do(who, "privacy erase"))
        accepted(await who.click(asked.response, custom_id=next(iter(buttons(asked.response).values()))))
    tournament = await play_out(table)
    assert tournament.champion == tournament.seeded(4)
    if how == "is erased":
        ((data,),) = table.sql("SELECT data FROM tournaments")
        assert str(who.id).encode() not in data
        assert entrant.name not in data.decode() + text_of(card(table))


async def test_a_match_whose_thread_is_deleted_goes_on_in_another(table):
    await started(table, 3)
    (bout,) = await live(table)
    await table.do(bout.players[0], "duel write", bout.place, text="Before.")
    await table.env.bot.get_channel(bout.place.id).delete()
    await table.env.settle()
    (moved,) = await live(table)
    assert (moved.number, moved.place.id != bout.place.id) == (bout.number, True)
    assert "Attack" in " ".join(buttons(table.cards(moved.place)[-1]))


async def test_a_match_waits_for_a_fighter_who_is_in_another_duel(table):
    yard = table.guild.create_text_channel("yard")
    await entered(table, 4)
    await table.do(table.ada, "duel challenge", yard, opponent=table.bruno, pace="untimed")
    await table.do(table.bruno, "duel accept", yard)
    await table.do(table.fato, "tournament start")
    assert not [each for each in await live(table) if {table.ada, table.bruno} & set(each.players)]
    assert "forfeits it" in table.story
    await table.do(table.ada, "duel surrender", yard)
    assert len(await live(table)) == 2


async def test_the_organiser_decides_a_match_with_a_reason(table):
    await started(table, 4)
    accepted(await organise(table, "Decide", "#1", winner=["4"]))
    assert "By order." in table.story
    assert (await table.look(1)).duel.winners == ("f2",)
    await (await live(table))[0].lose()
    assert (await live(table))[0].seeds == (4, 2)


async def test_a_changed_result_corrects_the_bracket_until_the_next_match_begins(table):
    await started(table, 4)
    first, second = await live(table)
    await first.lose(1)
    accepted(await first.undo())
    await first.lose(0)
    await second.lose(1)
    assert (await live(table))[0].seeds == (4, 2)
    told = await first.undo()
    assert "match 3 has since begun" in reply(told)
    assert (await table.look(1)).duel.status == "ended"
    accepted(await tap(table.fato, told.response, "Annul what came after"))
    accepted(await first.undo())
    await first.lose(1)
    assert [(each.seeds, each.number) for each in await live(table)] == [((1, 2), 4)]


async def test_a_fato_who_does_not_organise_asks_and_the_organiser_may_keep_the_result(table):
    await started(table, 3)
    (first,) = await live(table)
    await first.lose(1)
    organiser, table.fato = table.fato, table.member("erato", table.fato_role)
    accepted(await tap(table.fato, (await first.undo()).response, "Ask the organiser"))
    question = table.card
    assert table.pings(question) == {organiser.id}
    accepted(await tap(organiser, question, "Keep the result"))
    assert not buttons(next(each for each in table.cards() if each.id == question.id))
    await (await live(table))[0].lose()
    accepted(await first.undo())
    assert "no longer decides match 1" in "".join(map(text_of, table.cards(first.place)))
    assert (await stored(table)).stage == "finished"


async def test_a_title_goes_when_the_final_is_undone(table):
    await started(table, 3)
    await (await live(table))[0].lose()
    (final,) = await live(table)
    await final.lose()
    accepted(await final.undo())
    assert "Champion" not in reply(await table.do(final.players[0], "character show"))
    assert "not yet won" in table.story


async def test_a_round_robin_has_everyone_meet_once(table):
    await started(table, 5, format="round_robin")
    met = []
    while bouts := await live(table):
        met.append(frozenset(bouts[0].seeds))
        await bouts[0].lose(bouts[0].seeds.index(min(bouts[0].seeds)))
    tournament = await stored(table)
    assert (len(met), len(set(met)), tournament.champion) == (10, 10, tournament.seeded(5))
    assert [each.points for each in tournament.bracket.table()] == [12, 9, 6, 3, 0]


@pytest.mark.parametrize("carry", [False, True])
async def test_wounds_carry_only_if_the_organiser_says_so(table, carry):
    await table.do(table.admin, "setup options", wounds=True)
    await started(table, 3, wounds=carry)
    (bout,) = await live(table)
    await table.do(table.fato, "fato condition", bout.place, what="damage", fighter="f1", value="3", reason="r")
    await bout.lose(1)
    assert (await table.look()).duel.seats["f2"].wounds == (3 if carry else 0)


async def test_calling_it_off_annuls_the_matches_under_way(table):
    await started(table, 4)
    accepted(await organise(table, "Call it off"))
    assert [(await table.look(each)).duel.ending.reason for each in (1, 2)] == ["annulled"] * 2
    assert "called off" in table.story
