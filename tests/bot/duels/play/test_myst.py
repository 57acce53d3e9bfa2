import pytest

from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


async def test_declaring_is_one_card_that_is_edited(table):
    await table.duel("myst")
    await table.character(table.carla, "myst")
    await table.do(table.carla, "duel join", side="Ada")
    await table.do(table.bruno, "duel accept")
    board, count = table.prompt, len(table.cards())
    for who, label in ((table.ada, "Attack"), (table.bruno, "Attack")):
        accepted(await who.submit_modal(await tap(who, table.prompt, label), {}))
    assert (table.prompt.id, len(table.cards())) == (board.id, count)
    assert text_of(table.prompt) != text_of(board)
    assert set((await table.look()).duel.tickets) == {"f1", "f3"}


async def test_an_opponents_answer_does_not_make_my_open_form_stale(table):
    await table.duel("myst")
    forms = [await tap(who, table.card, "Attack") for who in (table.ada, table.bruno)]
    for who, form in zip((table.ada, table.bruno), forms, strict=True):
        accepted(await who.submit_modal(form, {}))
    assert table.pings() == {table.ada.id}
    confirmed = accepted(await tap(table.ada, table.card, "Confirm"))
    assert confirmed.modal is None
    assert (await table.look()).pending[0].defence


async def test_a_final_declaration_is_one_tap(table):
    await table.duel("myst")
    for who in (table.ada, table.bruno):
        final = next(target for target in buttons(table.prompt).values() if target.endswith(":final_attack"))
        assert accepted(await who.click(table.prompt, custom_id=final)).modal is None
    assert (await table.journal())[-1].entry.dice


async def test_three_against_two_with_an_archer_and_a_late_joiner(table):
    await table.character(table.ada, "myst", "swordsman")
    await table.character(table.bruno, "myst", "halberdier")
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.character(table.carla, "myst", "archer")
    await table.do(table.carla, "duel join", side="Ada")
    assert "other side" in await table.refusal(lambda: tap(table.ada, table.card, "Let them in"))
    accepted(await tap(table.bruno, table.card, "Let them in"))
    await table.character(table.bruno, "myst", "two_weapons", name="Orso")
    await table.do(table.bruno, "duel join", character="Orso")
    accepted(await tap(table.ada, table.card, "Let them in"))
    accepted(await tap(table.bruno, table.prompt, "Accept"))

    asked = await tap(table.bruno, table.prompt, "Attack")
    assert list(buttons(asked.response)) == ["Bruno", "Orso"]
    accepted(await table.bruno.submit_modal(await tap(table.bruno, asked.response, "Orso"), {"target": ["f3"]}))
    await table.play_until(lambda seen: seen.state.round == 2)

    offer = await table.do(table.dario, "duel join", side="Carla")
    accepted(await tap(table.dario, offer.response, "Swordsman"))
    accepted(await tap(table.bruno, table.card, "Let them in"))
    seen = await table.look()
    assert [seat.side for seat in seen.duel.seats.values()] == ["s1", "s2", "s1", "s2", "s1"]
    melee = [each.id for each in seen.referee.view(seen.state).fighters if each.id != "f3" and not each.out]
    assert melee[-1] == "f5"
    ended = await table.finish()
    assert ended.duel.ending.reason == "victory"


async def test_a_request_to_join_can_be_turned_down(table):
    await table.duel("myst")
    await table.character(table.carla, "myst")
    await table.do(table.carla, "duel join")
    request = table.card
    accepted(await tap(table.ada, request, "Let them in"))
    assert len((await table.look()).duel.seats) == 2
    accepted(await tap(table.bruno, request, "Decline"))
    assert "bruno said no" in table.story
    assert not (await table.look()).duel.requests


async def test_an_aimed_shot_stays_secret_until_cover_is_chosen(table):
    await table.duel("myst", ("archer", "swordsman"), terms="[distance 20]")
    await table.do(table.admin, "fato modifier", fighter="Ada", amount=60, reason="So that the arrow flies true")
    await table.move(table.ada, "attack", "She sights on his brow.", tags="[testa] [final]")
    await table.move(table.bruno, "guard", tags="[final]")
    assert (await table.look()).decision("f2").move("cover")
    seen = [
        table.story,
        reply(await table.do(table.bruno, "duel status")),
        reply(await table.do(table.bruno, "duel mine")),
    ]
    seen += await table.suggestions(table.bruno, "defend", "action")
    for word in ("head", "brow", "aimed", "−20"):
        assert word not in " ".join(seen)
    form = await tap(table.bruno, table.prompt, "Cover")
    options = controls(form)["locations"]["options"]
    accepted(
        await table.bruno.submit_modal(form, {"locations": [each["value"] for each in options if each["default"]]})
    )
    assert "She sights on his brow." in table.story
    assert "aim: head" in table.story


async def test_the_status_shows_priority_wounds_by_location_and_modifiers(table):
    await table.duel("myst")
    await table.do(table.admin, "fato condition", what="prone", fighter="Bruno", reason="Mud")
    seen = await table.play_until(lambda seen: any(each.damage for each in seen.state.fighters.values()))
    status = reply(await table.do(table.carla, "duel status"))
    first, second = (seen.names[each.id] for each in seen.referee.view(seen.state).fighters)
    assert status.index(f"**{first}**") < status.index(f"**{second}**")
    assert "prone" in status
    assert any(part in status for part in ("head", "arm ", "leg ", "chest", "belly"))


async def test_a_fato_in_the_chair_is_asked_before_a_round_is_void(table):
    await table.duel("myst")
    await table.do(table.admin, "fato take")
    for move in ("attack", "guard", "attack"):
        for who in (table.ada, table.bruno):
            await table.move(who, move)
    assert table.pings() == {table.admin.id}
    await table.move(table.admin, "void_round", "They circle.")
    assert (await table.look()).state.round == 2


async def test_an_illegal_move_is_refused_with_its_rule(table):
    await table.duel("myst")
    assert "second weapon" in await table.refused(table.ada, "declare", action="attack", tags="[second weapon]")


@pytest.mark.parametrize("method", ["summed", "feeding"])
async def test_a_contest_is_posted_with_its_margin(table, method):
    await table.do(
        table.carla, "contest", contestants="**Ada** 100+100, Bruno: 1 + 1 − 2, Guard 2: 1", rounds=3, method=method
    )
    assert table.story.count("Bruno, ") >= 3
    assert "margin" in table.story
    assert r"\*\*Ada\*\* wins" in table.story


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ada 15 20, Bruno 3", "a score"),
        ("Ada 1, Bruno - 12", "a score"),
        ("Ada 12", "from 2 to 20"),
        ("Ada, Bruno 3", "a score"),
        ("Ada 1, ada 2", "already"),
    ],
)
async def test_a_bad_contest_is_refused(table, text, cause):
    assert cause in await table.refused(table.carla, "contest", contestants=text)


async def test_a_player_who_is_not_due_forgoes_their_action(table):
    await table.duel("myst")
    await table.move(table.ada, "attack", tags="[final]")
    assert await table.suggestions(table.ada, "declare", "action") == {"Forgo": "forgo"}
    form = await table.slash(table.ada, "declare", action="rinuncio")
    accepted(await table.ada.submit_modal(form, {"text": "She lowers her blade."}))
    await table.move(table.bruno, "wait")
    assert "She lowers her blade." in table.story
    assert "forgoes this round's action" in table.story
    assert (await table.look()).state.round == 2


async def test_a_form_to_forgo_does_not_give_up_a_later_rounds_action(table):
    await table.duel("myst")
    await table.move(table.ada, "other", tags="[final]")
    form = await table.slash(table.ada, "declare", action="forgo")
    await table.move(table.bruno, "wait")
    await table.move(table.ada, "attack", tags="[final]")
    await table.refusal(lambda: table.ada.submit_modal(form, {}))
    assert (await table.look()).state.fighters["f1"].turn.declared.action == "attack"


async def test_a_weapon_is_chosen_in_the_attacks_form(table):
    await table.duel("myst")
    form = await tap(table.ada, table.prompt, "Attack")
    assert [each["label"] for each in controls(form)["weapon"]["options"]] == ["Sword", "Bare hands"]
    accepted(await table.ada.submit_modal(form, {"weapon": ["none"]}))
    assert "bare-handed" in text_of(table.prompt)
