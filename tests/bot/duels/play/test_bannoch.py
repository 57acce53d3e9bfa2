from tests.bot.duels.fato.helpers import strikes
from tests.bot.table import accepted, buttons, controls, reply, tap, text_of


async def test_a_rider_fights_a_man_on_foot(table):
    await table.duel(presets=("rider", "swordsman"))
    form = await tap(table.ada, table.card, "Attack")
    assert [each["value"] for each in controls(form)["support"]["options"]] == ["none", "charge"]
    accepted(await table.ada.submit_modal(form, {"support": ["charge"]}))
    await table.move(table.bruno, "take")
    await table.move(table.bruno, "attack", tags="[at mount]")
    assert not [label for label in buttons(table.card) if label.startswith("Dodge")]
    assert "saddle" in await table.refused(table.ada, "defend", action="dodge", text="…")
    await table.move(table.ada, "take")
    assert (await table.look()).state.fighters["f1"].damage == 0
    await table.finish()


async def test_two_against_one_waits_frozen_until_a_fato_takes_it(table):
    await table.roles()
    for who in (table.ada, table.bruno, table.carla):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.carla, "duel join", side="Ada")
    accepted(await tap(table.bruno, table.card, "Let them in"))
    await table.do(table.bruno, "duel accept")
    assert table.pings() == {table.fato_role.id}
    assert "frozen" in await table.refused(table.ada, "declare", action="attack", text="…")
    assert "only under a Fato" in await table.refused(table.ada, "duel resume")
    await table.do(table.fato, "fato take")
    assert table.pings() == {table.ada.id, table.carla.id}
    for who in (table.ada, table.carla):
        await table.move(who, "attack")
    await table.move(table.bruno, "parry, dodge")
    assert [(each.by, each.at) for each in await strikes(table)] == [("f1", "f2"), ("f3", "f2")]
    await table.finish()


async def test_a_diceless_duel_has_a_counterattack_and_a_lost_race(table):
    await table.duel("bannoch-tempi", terms="[distance 2]")
    assert "```" in text_of(table.card)
    await table.move(table.ada, "reposition", tags="[guard high] [steps -2]")
    await table.move(table.bruno, "attack")
    (race,) = await strikes(table)
    assert (race.by, race.hit) == ("f2", True)
    assert "tempo against" in text_of(table.card)
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "counter")
    assert [each.by for each in (await strikes(table))[1:]] == ["f1", "f2"]
    await table.finish()
    assert not [record for record in await table.journal() if record.entry.dice]


async def test_diceless_outcomes_wait_for_a_fato_in_the_chair_by_default(table):
    await table.duel("bannoch-tempi")
    await table.do(table.admin, "fato take")
    await table.move(table.ada, "attack")
    await table.move(table.bruno, "parry")
    assert "with the Fato" in text_of(table.card)


async def test_consequential_prose_gets_a_private_note_and_is_not_blocked(table):
    await table.duel("bannoch-tempi")
    plain = reply(await table.move(table.ada, "attack", "Ada attacca."))
    noted = reply(await table.move(table.bruno, "parry", "Se riesce a parare, poi colpisce al fianco."))
    assert (plain.count("\n"), noted.count("\n")) == (0, 1)
    assert "colpisce al fianco" in table.story
