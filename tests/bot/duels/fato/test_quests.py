import re
from collections import Counter
from random import Random

import pytest

from bot.model.foresight import npcs_due
from tests.bot.audit.helpers import checked, exported
from tests.bot.duels.fato.helpers import panel, press, send, strikes
from tests.bot.table import accepted, any_move, buttons, controls, reply, tap, text_of


async def stage(table, ruleset, players):
    await table.roles()
    await table.do(table.fato, "fato stage", ruleset=ruleset)
    accepted(await send(table, "Add NPCs", name="Lich", sheet="[health 45]"))
    accepted(await send(table, "Add NPCs", name="Skeleton x3", sheet="[pv 6]"))
    for who in players:
        await table.character(who, ruleset)
        await table.do(table.fato, "fato admit", player=who, reason="r")


def outcomes_in(text):
    return len(re.findall("💥|🛡️ \\*\\*", text))


@pytest.mark.parametrize("rules", ["bannoch", "myst"])
async def test_four_players_against_a_boss_and_three_skeletons_cost_the_fato_two_submissions_a_round(table, rules):
    await stage(table, rules, (table.ada, table.bruno, table.carla, table.dario))
    await table.do(table.fato, "fato narrate", text="The crypt opens.")
    accepted(await send(table, "Sides and opening", opens=["players"]))
    accepted(await press(table, "Hold by the round"))
    accepted(await press(table, "Start the fight"))
    submissions, random = Counter(), Random(1)
    while (seen := await table.look()).duel.status == "running":
        players = [each for each in seen.pending if not seen.duel.seats[each.fighter].npc]
        if seen.held or npcs_due(seen):
            offered = buttons(await panel(table))
            label = next(
                each
                for each in ("Publish and move the NPCs", "Move the NPCs", "Publish with narration")
                if each in offered
            )
            submissions[seen.state.turns] += 1
            accepted(await send(table, label, text=f"Bones rattle, {submissions.total()}."))
            continue
        told, decision = outcomes_in(table.story), min(players, key=lambda each: each.follow_up)
        options = any_move(seen, decision, random, ("confirm", "parry", "attack"))
        options.pop("tags", None)
        await table.do(table.player(seen.duel.player_of(decision.fighter)), "declare", text="…", **options)
        assert outcomes_in(table.story) == told, "an outcome went out without the Fato"
    assert len(submissions) > 2
    assert max(submissions.values()) <= 2
    assert outcomes_in(table.story) == len(await strikes(table)) > 15
    assert not re.search(r"(Lich|Skeleton \d) for \d", table.story)
    journal = await table.journal()
    assert journal[1].text("prose") == "The crypt opens."
    assert checked(await exported(table)).fault is None


async def test_the_npcs_move_together_and_their_round_is_told_at_once_in_every_rule_set(table, ruleset):
    await stage(table, ruleset, (table.ada,))
    await table.do(table.fato, "fato npc", name="Skeleton", autopilot="defends", reason="r")
    await table.do(table.fato, "fato hold", by_round=True)
    accepted(await send(table, "Sides and opening", opens=["f1"]))
    await table.do(table.fato, "fato resume")
    if ruleset.startswith("bannoch"):
        assert "f5" not in (await table.look()).duel.tickets
    random = Random(0)
    for step in range(40):
        seen = await table.look()
        if seen.held:
            shown = reply(await table.do(table.ada, "duel status"))
            assert not outcomes_in(table.story + shown)
            assert re.search(r"Ada\*\* (\d+)/\1\b", shown)
            await table.do(table.fato, "fato publish", text="All at once.")
            break
        if decision := seen.decision("f5"):
            await table.do(table.ada, "declare", text="…", **any_move(seen, decision, random, ("confirm", "attack")))
        else:
            accepted(await send(table, "Move the NPCs", text=f"They come, {step}."))
    assert seen.names["f6"] == "Skeleton 4"
    assert outcomes_in(table.story) == len(await strikes(table)) > 0


async def test_an_outcome_that_waits_for_its_round_can_be_overruled_before_anyone_reads_it(table):
    await stage(table, "bannoch", (table.ada,))
    await table.do(table.fato, "fato hold", by_round=True)
    await table.do(table.fato, "fato resume")
    form = await tap(table.fato, table.prompt, "Move the NPCs")
    picks = {key: ["attack>f5"] for key in ("f1", "f2", "f3")} | {"f4": ["pass>"]}
    accepted(await table.fato.submit_modal(form, picks | {"text": "They close in."}))
    await table.play_until(lambda seen: seen.held, prefer=("parry",))
    first = controls(await press(table, "Overrule"))["point"]["options"][-1]
    assert "Lich" in first["label"]
    accepted(await send(table, "Overrule", point=[first["value"]], outcome=["damage"], damage="1"))
    await table.restart()
    assert not outcomes_in(table.story)
    await table.do(table.fato, "fato leave")
    assert outcomes_in(table.story) == 3
    assert [(each.by, each.overruled) for each in await strikes(table)] == [("f1", True), ("f2", False), ("f3", False)]
    assert checked(await exported(table)).fault is None


async def test_nothing_that_a_player_tries_tells_who_fell_while_the_round_is_held(table):
    await stage(table, "bannoch", (table.ada, table.bruno))
    await table.do(table.fato, "fato hold", by_round=True)
    await table.do(table.fato, "fato resume")
    form = await tap(table.fato, table.prompt, "Move the NPCs")
    picks = {"f1": ["attack>f5"], "f2": ["attack>f6"], "f3": ["attack>f6"], "f4": ["pass>"]}
    accepted(await table.fato.submit_modal(form, picks | {"text": "They close in."}))
    await table.play_until(lambda seen: seen.held, prefer=("parry",))
    first = controls(await press(table, "Overrule"))["point"]["options"][-1]
    accepted(await send(table, "Overrule", point=[first["value"]], outcome=["damage"], damage="99"))
    assert (await table.look()).state.fighters["f5"].out == "defeated"
    assert not outcomes_in(table.story)
    await table.restart()

    for command, option in (("odds", "fighter"), ("duel join", "side")):
        assert "Ada" in str(await table.suggestions(table.bruno, command, option))
    for who in (table.ada, table.bruno):
        assert "once the Fato has told" in await table.refused(who, "duel truce")
        refusal = await table.refused(who, "duel surrender", text="Enough!")
        assert "once the Fato has told" in refusal
        assert "kept as a draft" in refusal
    await table.do(table.bruno, "duel pause", hours=1)
    assert f"<@{table.ada.id}>" in table.card.content
    await table.do(table.ada, "duel pause", hours=1)

    await table.do(table.fato, "fato publish")
    assert "Ada" not in str(await table.suggestions(table.bruno, "odds", "fighter"))
    await table.do(table.bruno, "duel surrender")


async def test_a_bestiary_is_its_fatos_own_and_an_encounter_is_staged_again_in_one_step(table):
    await stage(table, "bannoch", ())
    await table.do(table.fato, "fato npc", name="Troll", sheet="[strength 25]", side="alone", hidden=False, reason="r")
    accepted(await send(table, "Sides and opening", opens=["f5"]))
    assert "in your bestiary" in reply(await send(table, "Keep in the bestiary", fighter=["f2"]))
    accepted(await send(table, "Save the encounter", encounter="The crypt"))
    before = (await table.look()).duel
    await table.do(table.fato, "fato leave")
    await table.do(table.fato, "fato stage", encounter="the crypt")
    again = (await table.look()).duel
    assert (again.number, again.seats, again.openers, again.terms) == (2, before.seats, ["f5"], before.terms)
    await table.do(table.fato, "fato npc", preset="skeleton", reason="r")
    added = (await table.look()).duel.seats["f6"]
    assert (added.name, added.own_health, added.defends) == ("Skeleton 4", 6, True)
    other, yard = table.member("erato", table.fato_role), table.guild.create_text_channel("yard")
    assert "no encounter" in await table.refused(other, "fato stage", yard, encounter="The crypt")
    next_door = table.next_door()
    await next_door.roles()
    assert "no encounter" in await next_door.refused(next_door.fato, "fato stage", encounter="The crypt")
    skeleton = controls(await press(table, "Forget…"))["kept-0"]["options"][-1]["value"]
    assert "Skeleton" in reply(await send(table, "Forget…", **{"kept-0": [skeleton]}))
    assert table.sql("SELECT count(*) FROM bestiary") == [(1,)]
    asked = (await table.do(table.fato, "privacy erase")).response
    await table.fato.click(asked, custom_id=next(iter(buttons(asked).values())))
    assert not table.sql("SELECT * FROM bestiary")


async def test_a_refused_npc_form_reopens_on_the_bestiarys_entry(table):
    await stage(table, "bannoch", ())
    accepted(await send(table, "Keep in the bestiary", fighter=["f2"]))
    skeleton = controls(await press(table, "Add NPCs"))["preset"]["options"][-1]["value"]
    refused = await send(table, "Add NPCs", preset=[skeleton], sheet="[strenth lots]")
    again = await table.fato.click(refused.response, custom_id=next(iter(buttons(refused.response).values())))
    assert [each["value"] for each in controls(again)["preset"]["options"] if each.get("default")] == [skeleton]
    await table.do(table.fato, "fato leave")
    late = await table.fato.click(refused.response, custom_id=next(iter(buttons(refused.response).values())))
    assert controls(late)["sheet"]["value"] == "[strenth lots]"


async def test_a_hidden_npc_stays_hidden_until_the_panel_opens_it(duel):
    table = duel
    await table.character(table.fato, preset="rider", name="Captain")
    await table.do(table.ada, "character show", player=table.fato)
    await table.do(table.fato, "fato npc", preset="Captain", reason="r")
    await table.do(table.fato, "fato npc", preset="rider", reason="r")
    assert (await table.look()).names["f4"] == "Stranger"
    await table.refused(table.ada, "character show", player=table.fato, name="Captain")
    await table.do(table.fato, "character show", name="Captain")
    assert "Captain and Stranger** · ✋ you make every move · 🎭 hidden" in reply(
        await table.do(table.fato, "fato take")
    )
    await table.move(table.ada, "attack", target="Stranger")
    accepted(await send(table, "Autopilot and hiding", fighter=["f4"], player=["defends"]))
    await table.do(table.fato, "fato overrule", outcome="hit", reason="r")
    assert "**Ada hits Stranger.**" in text_of(table.card)
    assert not re.search(r"\d damage", text_of(table.card))
    accepted(await send(table, "Autopilot and hiding", fighter=["f4"], hiding=["open"]))
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    assert re.search(r"Stranger\*\* \d+/\d+", text_of(table.card))
    assert not re.search(r"Captain\*\* \d", table.story)
    assert checked(await exported(table)).fault is None


async def test_narration_sets_a_scene_before_any_fight_and_never_goes_to_an_older_duel(table):
    await table.roles()
    assert "Fato role" in await table.refused(table.ada, "fato narrate", text="Mine")
    accepted(await table.fato.submit_modal(await table.slash(table.fato, "fato narrate"), {"text": "Dawn."}))
    assert table.card.embeds[0].description == "Dawn."
    await table.duel()
    await table.do(table.ada, "duel surrender")
    old = await table.journal()
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.fato, "fato narrate", text="A crowd gathers.")
    await table.do(table.bruno, "duel accept")
    assert (await table.journal(1), (await table.journal(2))[1].text("prose")) == (old, "A crowd gathers.")
    assert (table.story.count("A crowd gathers."), (await table.look()).duel.fato) == (1, None)


async def test_nobody_becomes_an_ally_in_silence(table):
    await table.roles()
    await table.do(table.fato, "fato stage", ruleset="bannoch")
    for who in (table.ada, table.bruno, table.carla):
        await table.character(who)
    await table.do(table.ada, "duel join")
    await table.do(table.bruno, "duel join")
    assert "**Bruno** asks to join the fight beside Ada" in text_of(table.card)
    await table.do(table.fato, "fato admit", player=table.ada, reason="r")
    assert "Carla fights beside Ada" in reply(await table.do(table.fato, "fato admit", player=table.carla, reason="r"))
    accepted(await send(table, "Sides and opening", fighter=["f2"], **{"moved-to": ["alone"]}))
    assert "Ada *against* Carla" in table.story


async def test_a_fight_says_that_it_keeps_older_house_rules(duel):
    table = duel
    await table.do(table.admin, "setup house", ruleset="bannoch", setting="weapons.Zweihander", value="damage 9")
    assert "keeps those that it was made under" in await table.refused(
        table.fato, "fato npc", sheet="[weapon Zweihander]", reason="r"
    )
