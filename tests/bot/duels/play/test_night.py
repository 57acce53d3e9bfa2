from bot.now import HOUR
from tests.bot.table import accepted, tap


async def test_an_agreed_pause_stops_the_clock_and_spends_no_freeze(table):
    await table.roles()
    await table.duel(pace="10 min")
    await table.env.advance_time(120)
    before = (await table.look()).duel.clock.deadline
    await table.do(table.ada, "duel pause", hours=8)
    offer = table.card
    assert (table.pings(), (await table.look()).duel.clock.deadline) == ({table.bruno.id}, before)
    assert "not in this duel" in await table.refusal(lambda: tap(table.carla, offer, "Agree to the pause"))
    accepted(await tap(table.bruno, offer, "Agree to the pause"))
    assert round((await table.look()).duel.clock.deadline - before, -1) == 8 * HOUR
    await table.restart()
    await table.move(table.ada, "attack")
    cards = len(table.cards())
    await table.env.advance_time(8 * HOUR + 60)
    duel = (await table.look()).duel
    assert (duel.status, len(table.cards())) == ("running", cards)
    assert not any(each.freezes for each in duel.people.values())
    await table.env.advance_time(600)
    assert (await table.look()).duel.status == "frozen"


async def test_a_pause_ends_early_only_if_everyone_wants_it_to(table):
    await table.duel(pace="10 min")
    before = (await table.look()).duel.clock.deadline
    for who in (table.ada, table.bruno):
        await table.do(who, "duel pause")
    await table.do(table.bruno, "duel resume")
    assert (await table.look()).duel.clock.deadline > before + 9 * HOUR
    await table.do(table.ada, "duel resume")
    assert round((await table.look()).duel.clock.deadline - before, -1) == 0
