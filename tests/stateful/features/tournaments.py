"""Tournaments, whose matches are fought in the scene's own channel so that every other action meets them."""

import msgspec

from bot.model.tournament import Tournament
from tests.stateful.catalogue import action, invariant
from tests.stateful.situations import free, may_yield


def held(world, server):
    found = world.sql("SELECT data FROM tournaments WHERE guild = ?", server.id)
    return [msgspec.json.decode(data, type=Tournament) for (data,) in found]


def running_here(scene):
    return [each for each in held(scene.world, scene.server) if each.stage == "running"]


@action(when=lambda scene: free(scene) and not running_here(scene), after="end", weight=2)
async def hold_a_tournament(scene):
    name, kind = f"Cup {scene.world.next_number('cup')}", scene.random.choice(["elimination", "round_robin"])
    options = {"name": name, "ruleset": scene.server.ruleset, "format": kind, "pace": "1 h"}
    await scene.do(scene.table.fato, "tournament create", **options)
    for who in scene.server.players[:3]:
        character = await scene.character(who)
        await scene.do(who, "tournament join", tournament=name, character=character, may_refuse=True)
    await scene.do(scene.table.fato, "tournament start", tournament=name, may_refuse=True)


@action(when=lambda scene: may_yield(scene) and scene.duel.tournament, after="hold_a_tournament", weight=8)
async def lose_a_match(scene):
    await scene.do(scene.player(), "duel surrender")
    await scene.do(scene.table.staff, "ladder", ruleset=scene.server.ruleset)


@action(when=running_here, after="hold_a_tournament", weight=3)
async def call_the_tournament_off(scene):
    await call_off(scene, running_here(scene)[0])


async def call_off(scene, tournament):
    staff = scene.table.staff
    shown = await scene.do(staff, "tournament show", tournament=str(tournament.number))
    panel = await scene.tap(staff, shown.response, f"fato:tournament-organise:{tournament.number}")
    await scene.submit(staff, await scene.tap(staff, panel.response, f"fato:tournament-call-off:{tournament.number}"))


@invariant
def a_bracket_agrees_with_its_duels(world):
    for server in {each.server for each in world.changes}:
        duels = {each.seen.duel.id: each.seen.duel for each in server.duels.values()}
        for tournament in (each for each in held(world, server) if each.bracket and not each.called_off):
            counting = {each.duel: each for each in tournament.bracket.matches if each.duel and not each.pinned}
            for key, match in counting.items():
                world.met["a match"] += 1
                assert (duels[key].status == "ended") == (match.verdict is not None)
                if duels[key].winners:
                    assert match.verdict.winner == tournament.bracket.pair(match)[duels[key].winners == ("f2",)]
