from bot.store import tournaments
from tests.bot.table import accepted, buttons, controls, tap


async def entered(table, size, **options):
    """A tournament that so many have joined, by a tap each. Returns the players."""
    await table.roles()
    players = [table.ada, table.bruno, table.carla, table.dario][:size]
    players += [table.member(f"player{each}") for each in range(len(players), size)]
    await table.do(table.fato, "tournament create", **{"name": "Spring Cup", "ruleset": "bannoch"} | options)
    for who in players:
        accepted(await tap(who, card(table), "Join"))
    return players


async def started(table, size, **options):
    players = await entered(table, size, **options)
    await table.do(table.fato, "tournament start")
    return players


def card(table):
    return next(each for each in reversed(table.cards()) if "Entrants" in buttons(each))


async def stored(table):
    async with table.services.database.reading() as db:
        return (await tournaments.latest(db, table.guild.id, 1))[0]


def threads(table):
    return {each.id: each for each in table.channel.threads}


class Bout:
    """A match that has a duel, with its place and its two players."""

    def __init__(self, table, tournament, match):
        ((self.number, channel),) = table.sql("SELECT number, channel FROM duels WHERE id = ?", match.duel)
        self.table, self.match, self.place = table, match, threads(table).get(channel, table.channel)
        self.seeds = tournament.bracket.pair(match)
        self.players = [table.members.get(each.user) for each in tournament.fighters(match)]

    async def lose(self, corner=1):
        await self.table.do(self.players[corner], "duel surrender", self.place)

    async def undo(self):
        return await self.table.slash(
            self.table.fato, "fato undo", self.place, mode="choose", reason="r", duel=self.number
        )


async def live(table):
    tournament = await stored(table)
    return [Bout(table, tournament, each) for each in tournament.bracket.live()]


async def organise(table, *labels, who=None, **given):
    """Taps through the organiser's panel, and sends the form at the end. A label may be a button's start."""
    who = who or table.fato
    result = await tap(who, card(table), "Organise")
    for label in labels:
        target = next(each for name, each in buttons(result.response).items() if name.startswith(label))
        result = await who.click(result.response, custom_id=target)
    assert set(given) < set(controls(result))
    return await who.submit_modal(result, {"reason": "By order."} | given)
