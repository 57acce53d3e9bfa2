"""The last step of every example: whatever has happened, a Fato can end each duel and staff can read it."""

from random import Random

from tests.stateful.features import tournaments
from tests.stateful.scene import Scene


async def close_every_duel(world):
    for server in world.servers:
        for each in tournaments.held(world, server):
            if each.stage == "running":
                await tournaments.call_off(Scene(world, server, server.channels[0], Random(0)), each)
        await world.read_duels()
        for number, (seen, _, _) in list(server.duels.items()):
            if seen.duel.status in ("running", "frozen"):
                scene = Scene(world, server, server.channel(seen.duel.channel), Random(0))
                fato = scene.person(seen.duel.fato) if seen.duel.fato else scene.table.fato
                await scene.do(fato, "fato end", duel=number, result="draw", reason="Dusk.")
                assert (await server.table.look(number)).duel.status == "ended"
                await scene.do(scene.table.staff, "audit show", duel=number)
