"""Fighting on both servers at once. Every other action may be taken next door too."""

from tests.stateful.catalogue import action
from tests.stateful.features.challenges import accept, challenge
from tests.stateful.features.moves import move
from tests.stateful.situations import free, someone_is_due


def next_door(scene):
    return scene.server is scene.world.next_door


@action(when=lambda scene: next_door(scene) and free(scene), weight=15)
async def begin_next_door(scene):
    await challenge(scene)
    await accept(await scene.again())


@action(when=lambda scene: next_door(scene) and someone_is_due(scene), after="begin_next_door")
async def move_next_door(scene):
    await move(scene)
