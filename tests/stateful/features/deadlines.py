"""Letting time pass, on both servers."""

from tests.stateful.catalogue import action
from tests.stateful.features.freezes import unattended

#: SimCord waits in earnest for a timer that is under 20 seconds off, so the clock only stops on multiples of this.
TICK = 30


async def wait_until(world, moment):
    seconds = (round((moment - world.env.now().timestamp()) / TICK) + 1) * TICK
    world.story.append(f"    {seconds} seconds pass")
    await world.env.advance_time(seconds)


def timed(scene):
    return scene.duel and scene.duel.clock.deadline


@action(when=timed, after="accept", weight=2, everywhere=True)
async def miss_a_deadline(scene):
    await wait_until(scene.world, scene.duel.clock.deadline)


@action(when=timed, after="accept", everywhere=True)
async def wait_a_while(scene):
    await wait_until(scene.world, scene.world.env.now().timestamp() + scene.random.choice([10, 50]) * 60)


@action(
    when=lambda scene: unattended(scene) and timed(scene), after="leave_a_frozen_duel freeze", weight=3, everywhere=True
)
async def wait_for_a_fato(scene):
    await wait_until(scene.world, scene.duel.clock.deadline)
    duel = (await scene.table.look(scene.duel.number)).duel
    assert duel.freeze is None if duel.tournament else duel.freeze.overdue, "the freeze holds the players up"
