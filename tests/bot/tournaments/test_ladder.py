import re
from random import Random

from openskill.models import PlackettLuce

from bot.drawing import printable
from bot.tournaments import ladder
from tests.bot.table import accepted, reply, tap
from tests.bot.tournaments.helpers import entered, stored


async def beat(table, winner, loser, **terms):
    await table.do(winner, "duel challenge", opponent=loser, **terms)
    await table.do(loser, "duel accept")
    await table.do(loser, "duel surrender")


async def points(table, **options):
    found = re.findall(r"\*\*(\w+)\*\* (-?\d+) ·", reply(await table.do(table.ada, "ladder", **options)))
    return {name: int(figure) for name, figure in found}


async def four(table):
    await table.roles()
    players = (table.ada, table.bruno, table.carla, table.dario)
    for who in players:
        await table.character(who)
    return players


async def test_a_first_win_is_rated_as_openskill_rates_it_and_repeats_give_ever_less(table):
    await four(table)
    model, climb = PlackettLuce(), [1000]
    (won,), (lost,) = model.rate([[model.rating()], [model.rating()]])
    for _ in range(6):
        await beat(table, table.ada, table.bruno)
        climb.append((await points(table))["Ada"])
    assert climb[1] == round(1000 + 40 * won.ordinal()) > round(1000 + 40 * lost.ordinal())
    assert climb[-1] - climb[-2] < (climb[1] - climb[0]) / 20


async def test_sparring_training_and_other_servers_do_not_count(table):
    await four(table)
    await beat(table, table.ada, table.bruno, terms="[allenamento]")
    await table.do(table.ada, "duel spar")
    await table.do(table.ada, "duel surrender")
    next_door = table.next_door()
    await next_door.duel()
    await next_door.do(next_door.bruno, "duel surrender")
    assert (await points(table), list(await points(next_door))) == ({}, ["Ada", "Bruno"])


async def test_the_ladder_always_equals_one_worked_out_afresh(table):
    players, random, seen = await four(table), Random(3), []
    for turn in range(24):
        if turn < 3 or random.random() < 0.6:
            await beat(table, *random.sample(players, 2))
        else:
            number = random.randint(1, (await table.look()).duel.number)
            await table.do(table.fato, "fato undo", mode="choose", reason="r", duel=number)
            result = random.choice([{"result": "annulled"}, {"result": "draw"}, {"result": "winner", "winner": "f2"}])
            await table.do(table.fato, "fato end", reason="r", **result)
        await table.env.advance_time(random.choice([0, 60]))
        seen.append(await points(table))
        async with table.services.database.reading() as db:
            fresh = ladder._Kept(table.guild.id, "bannoch", 0, float("inf"))
            await fresh.catch_up(db)
        assert sorted(seen[-1].values()) == sorted(each.points for each in fresh.tally.ratings.values())
    assert len({tuple(each.items()) for each in seen}) > 15


async def test_an_annulment_takes_a_duel_off_the_ladder(table):
    await four(table)
    await beat(table, table.ada, table.bruno)
    assert list(await points(table)) == ["Ada", "Bruno"]
    await table.do(table.fato, "fato undo", mode="choose", reason="r")
    await table.do(table.fato, "fato end", result="annulled", reason="r")
    assert await points(table) == {}


async def test_staff_start_a_season_or_turn_the_ladder_off(table):
    await four(table)
    await beat(table, table.ada, table.bruno)
    await table.env.advance_time(5)
    page = (await table.do(table.staff, "ladder")).response
    asked = await tap(table.staff, page, "Start a new season")
    accepted(await tap(table.staff, asked.response, "Start a new season"))
    assert (await points(table), list(await points(table, season=1))) == ({}, ["Ada", "Bruno"])
    await tap(table.staff, page, "Turn the ladder off")
    assert "is off" in reply(await table.do(table.ada, "ladder"))
    assert "season: 1 → 2" in reply(await table.do(table.staff, "audit changes"))


async def test_the_ladder_can_seed_a_draw(table):
    await four(table)
    await beat(table, table.dario, table.ada)
    await entered(table, 4, draw="ladder")
    await table.do(table.fato, "tournament start")
    assert [each.name for each in (await stored(table)).entrants[:2]] == ["Dario", "Ada"]


def test_pictures_keep_the_accents_in_names():
    assert printable("Niccolò Æðelflæd Łucja Şirin Иван") == "Niccolò Æðelflæd Łucja Şirin Иван"
    assert printable("𝓐da") == "Ada"
