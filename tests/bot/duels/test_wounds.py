import pytest

from bot.model.wounds import DAY
from tests.bot.table import accepted, reply, tap, text_of


@pytest.fixture
async def lasting(table):
    await table.roles()
    await table.do(table.admin, "setup options", wounds=True)


async def hurt(table, name, amount):
    """Ends the channel's duel with this much more damage on one fighter."""
    await table.do(table.fato, "fato condition", what="damage", fighter=name, value=str(amount), reason="r")
    await table.do(table.fato, "fato end", result="draw", reason="r")


async def rematch(table, opponent):
    await table.do(table.ada, "duel challenge", opponent=opponent)
    await table.do(opponent, "duel accept")


async def test_wounds_carry_from_duel_to_duel_until_staff_or_a_fato_heal_them(table, stored, lasting):
    await table.duel()
    ended = await table.finish()
    loser = max(ended.state.fighters.values(), key=lambda each: each.damage)
    player = table.player(ended.duel.seats[loser.id].user)
    # Health is 10 and twice the endurance, and one point of it is always left.
    carried = 10 + 2 * loser.sheet.endurance - 1
    assert (await stored(player)).wounds == carried < loser.damage
    assert "Only staff, a Fato" in await table.refused(player, "character heal", player=player)
    healed = await table.do(table.fato, "character heal", player=player, amount=carried - 3)
    assert "still carries 3" in reply(healed)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    await table.do(table.bruno, "duel accept")
    assert (await table.look()).state.fighters[loser.id].damage == 3
    assert "is in a fight" in await table.refused(table.staff, "character heal", player=player)
    await table.do(player, "duel surrender")
    assert "is unhurt" in reply(await table.do(table.staff, "character heal", player=player))
    assert "has no wounds" in await table.refused(table.staff, "character heal", player=player)


async def test_annulling_an_old_duel_takes_back_its_wounds_alone(table, stored, lasting):
    await table.duel()
    await hurt(table, "Ada", 2)
    await rematch(table, table.bruno)
    await hurt(table, "Ada", 7)
    assert (await stored(table.ada)).wounds == 9
    await table.do(table.fato, "fato undo", mode="choose", reason="r", duel=1)
    await table.do(table.fato, "fato end", result="annulled", reason="r")
    assert (await stored(table.ada)).wounds == 7


async def test_ending_a_duel_again_does_not_undo_healing(table, stored, lasting):
    await table.duel()
    await hurt(table, "Ada", 5)
    await table.do(table.staff, "character heal", player=table.ada)
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    await hurt(table, "Ada", 1)
    assert (await stored(table.ada)).wounds == 1


async def test_a_latecomer_brings_the_wounds_taken_since_they_asked(table, lasting):
    await table.duel("myst")
    for who in (table.carla, table.dario):
        await table.character(who, "myst")
    await table.do(table.carla, "duel join")
    arena, table.channel = table.channel, table.guild.create_text_channel("yard")
    await table.do(table.dario, "duel challenge", opponent=table.carla)
    await table.do(table.carla, "duel accept")
    await hurt(table, "Carla", 7)
    accepted(await tap(table.fato, table.cards(arena)[-1], "Let them in"))
    assert (await table.look(1)).state.fighters["f3"].damage == 7


async def test_deleting_a_challenged_character_avoids_neither_wounds_nor_being_busy(table, stored, lasting):
    for who in (table.ada, table.bruno, table.carla):
        await table.character(who)
    await table.do(table.ada, "duel challenge", opponent=table.bruno)
    deleted = await table.do(table.bruno, "character delete", name="Bruno")
    assert "has been deleted" in await table.refused(table.bruno, "duel accept")
    accepted(await tap(table.bruno, deleted.response, "Bring back"))
    assert await table.refusal(lambda: tap(table.bruno, deleted.response, "Bring back"))
    await table.do(table.bruno, "duel accept")
    yard = table.guild.create_text_channel("yard")
    assert "already in a fight" in await table.refused(table.bruno, "duel challenge", yard, opponent=table.carla)
    await hurt(table, "Bruno", 5)
    assert (await stored(table.bruno)).wounds == 5


async def test_wounds_heal_by_the_day_between_fights_and_a_healer_may_heal_them(table, stored, lasting):
    async def carried():
        return reply(await table.do(table.ada, "character show"))

    await table.duel(pace="untimed")
    await hurt(table, "Ada", 12)
    await table.env.advance_time(3 * DAY)
    await table.do(table.admin, "setup options", healing=2)
    await table.env.advance_time(2.5 * DAY)
    assert "Carries 8 damage" in await carried(), "the days before the rate was set do not count"
    healers = table.guild.create_role("Healers")
    medic = table.member("medic", healers)
    await table.refused(medic, "character heal", player=table.ada)
    await table.do(table.admin, "setup roles", healer=healers)
    assert "still carries 7" in reply(await table.do(medic, "character heal", player=table.ada, amount=1))
    await table.env.advance_time(0.6 * DAY)
    await table.do(table.ada, "duel challenge", opponent=table.bruno, pace="untimed")
    await table.do(table.bruno, "duel accept")
    assert (await table.look()).state.fighters["f1"].damage == 5
    await table.env.advance_time(2 * DAY)
    await hurt(table, "Ada", 1)
    assert "Carries 6 damage" in await carried()
    await table.do(table.admin, "setup options", wounds=False)
    assert "damage" not in await carried() + reply(await table.do(table.ada, "character edit"))


@pytest.mark.parametrize("terms", ["senza ferite", "[no wounds]"])
async def test_a_duels_terms_can_leave_wounds_out(table, stored, lasting, terms):
    await table.duel()
    await hurt(table, "Ada", 5)
    await table.do(table.ada, "duel challenge", opponent=table.bruno, terms=terms)
    assert ("no lasting wounds" in text_of(table.card), "Carries" in text_of(table.card)) == (True, False)
    await table.do(table.bruno, "duel accept")
    assert (await table.look()).state.fighters["f1"].damage == 0
    await hurt(table, "Ada", 9)
    assert (await stored(table.ada)).wounds == 5
