import pytest

from tests.bot.duels.fato.helpers import press
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of

EVERY_CONTROL = {
    "queue": {},
    "take": {},
    "resume": {},
    "hold": {},
    "publish": {},
    "leave": {},
    "stage": {},
    "narrate": {"text": "Thunder."},
    "modifier": {"fighter": "Ada", "amount": 2, "reason": "r"},
    "condition": {"what": "damage", "fighter": "Bruno", "value": "3", "reason": "r"},
    "test": {"fighter": "Ada", "score": "dexterity", "reason": "r"},
    "overrule": {"outcome": "hit", "reason": "r"},
    "undo": {"mode": "choose", "reason": "r"},
    "end": {"result": "winner", "winner": "Ada", "reason": "r"},
    "act": {"fighter": "Ada", "reason": "r"},
    "remove": {"fighter": "Bruno", "reason": "r"},
    "npc": {"reason": "r"},
    "autopilot": {"level": "easy"},
}


async def test_a_player_or_a_bystander_is_refused_every_control(any_duel):
    table = any_duel
    await table.play_until(lambda seen: seen.duel.fresh_outcome)
    controls_ = EVERY_CONTROL | {"admit": {"player": table.carla, "reason": "r"}, "handover": {"to": table.fato}}
    assert {f"fato {each}" for each in controls_} | {"fato balance"} >= {
        each for each in table.fato.available_commands(table.channel) if each.startswith("fato ")
    }
    for who in (table.ada, table.carla, table.admin):
        for name, options in controls_.items():
            assert "Fato role" in await table.refused(who, f"fato {name}", **options), name


async def test_nobody_rules_on_a_duel_in_which_their_own_character_fights(table):
    await table.roles()
    table.ada = table.member("ada", table.fato_role)
    await table.duel()
    for name in EVERY_CONTROL.keys() - {"queue", "leave", "stage"}:
        assert "own character" in await table.refused(table.ada, f"fato {name}", **EVERY_CONTROL[name]), name
    await table.do(table.fato, "fato take")
    assert "own character" in await table.refused(table.fato, "fato handover", to=table.ada)
    await table.character(table.fato)
    assert "cannot have a character" in await table.refused(table.fato, "duel join")


async def test_a_freeze_calls_the_role_stops_play_and_ends_when_the_fato_resumes(duel):
    table = duel
    form = await tap(table.ada, table.card, "Attack")
    assert "not in this duel" in await table.refused(table.carla, "duel freeze", reason="Boo")
    await table.do(table.bruno, "duel freeze", reason="She has no sword")
    assert table.pings() == {table.fato_role.id}
    assert "frozen" in await table.refused(table.ada, "declare", action="attack", text="…")
    assert "Fato role" in await table.refusal(lambda: tap(table.ada, table.card, "Take the chair (Fato)"))
    panel = await tap(table.fato, table.card, "Take the chair (Fato)")
    assert "A Fato has this duel" in await table.refused(table.bruno, "duel resume")
    accepted(await tap(table.fato, panel.response, "Resume"))
    assert table.pings() == {table.ada.id}
    accepted(await table.ada.submit_modal(form, {"text": "Written during the freeze."}))


async def test_the_queue_lists_the_oldest_first_with_the_disputed_exchange_and_a_link(duel):
    table, first = duel, duel.channel
    table.channel = table.guild.create_text_channel("yard")
    for who in (table.carla, table.dario):
        await table.character(who)
    await table.do(table.carla, "duel challenge", opponent=table.dario)
    await table.do(table.dario, "duel accept")
    await table.move(table.carla, "attack")
    await table.move(table.dario, "parry")
    await table.do(table.dario, "duel freeze", reason="Loaded dice")
    await table.env.advance_time(60)
    await table.do(table.ada, "duel freeze", channel=first, reason="Later")
    listed = reply(await table.do(table.fato, "fato queue"))
    assert listed.index("Loaded dice") < listed.index("Carla, attack:") < listed.index("Later")
    assert f"/{table.channel.id}/{table.card.id})" in listed


async def test_a_fato_hands_over_and_leaves(duel):
    table, second = duel, duel.member("erato", duel.fato_role)
    await table.do(table.fato, "fato take")
    assert "clio is the Fato" in await table.refused(second, "fato take")
    assert "Fato role" in await table.refused(table.fato, "fato handover", to=table.carla)
    await table.do(table.fato, "fato handover", to=second)
    assert "erato is the Fato" in await table.refused(table.fato, "fato narrate", text="Mine")
    await table.do(second, "fato hold")
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    assert "Ada, attack:" not in table.story
    await table.do(second, "fato leave")
    assert "Ada, attack:" in table.story
    assert table.pings() == {table.bruno.id}


async def test_every_form_of_the_panel_works(any_duel):
    table = any_duel
    await table.play_until(lambda seen: seen.duel.fresh_outcome)
    typed = {"reason": "Because", "amount": "1", "value": "1", "text": "Rain falls."}
    order = ("Overrule", "Undo", "Resume", "Modifier", "Condition", "Test", "Narrate", "Move for a player", "Add NPCs")
    for label in (*order, "Remove a fighter", "Freeze", "End the duel"):
        before = (await table.look()).duel.entries
        result = await press(table, label)
        if result.modal:
            form = controls(result)
            picks = {
                key: [each["options"][-1 if label == "Remove a fighter" else 0]["value"]]
                for key, each in form.items()
                if "options" in each and key not in ("action", "point")
            }
            result = await table.fato.submit_modal(result, picks | {key: typed[key] for key in form if key in typed})
        accepted(result)
        assert (await table.look()).duel.entries > before, label
    assert (await table.look()).duel.status == "ended"


async def test_a_panel_stops_working_for_someone_who_left_the_chair_to_another(duel):
    table, second = duel, duel.member("erato", duel.fato_role)
    panel = (await table.do(table.fato, "fato take")).response
    form = await tap(table.fato, panel, "Narrate")
    await table.do(table.fato, "fato handover", to=second)
    await table.refusal(lambda: tap(table.fato, panel, "Modifier"))
    assert "My words" in await table.refusal(lambda: table.fato.submit_modal(form, {"text": "My words"}))


async def test_managers_stand_in_until_the_server_names_a_fato_role(table):
    await table.duel()
    assert "Fato role" in await table.refused(table.fato, "fato take")
    assert "Freeze" in buttons((await table.do(table.admin, "fato take")).response)


@pytest.mark.parametrize("command", ["roles", "options", "channel"])
async def test_setup_needs_manage_server_even_if_the_server_shows_it_to_others(table, command):
    setup = next(each for each in await table.env.bot.tree.fetch_commands() if each.name == "setup")
    table.guild.set_command_permissions(setup, {table.guild.default_role: True})
    assert "Manage Server" in await table.refused(table.ada, f"setup {command}")


async def test_the_staff_channel_is_told_of_freezes_rulings_and_endings(duel):
    table, staff = duel, duel.guild.create_text_channel("staff")
    await table.do(table.admin, "setup channel", staff=staff)
    await table.move(table.ada, "attack")
    assert not table.cards(staff)
    await table.do(table.ada, "duel freeze", reason="Quarrel")
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=1, reason="Fine prose")
    await table.do(table.bruno, "duel surrender")
    told = [text_of(each) for each in table.cards(staff)]
    assert [word in text for word, text in zip(("Quarrel", "Fine prose", "Won by Ada"), told, strict=True)] == [
        True
    ] * 3


async def test_refusals_at_odd_moments_name_the_way_forward(duel):
    table = duel
    await table.do(table.fato, "fato npc", reason="r")
    await table.do(table.fato, "fato remove", fighter="Ada", reason="r")
    assert "/fato undo" in await table.refused(table.fato, "fato admit", player=table.ada, reason="r")
    await table.do(table.fato, "fato end", result="draw", reason="r")
    assert "/fato undo" in await table.refused(table.fato, "fato end", result="annulled", reason="r")
    await table.do(table.fato, "fato stage")
    await table.do(table.fato, "fato leave")
    assert "Fight 2 is called off" in text_of(table.card)
