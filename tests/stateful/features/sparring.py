"""Practice bouts against the bot."""

from tests.stateful.catalogue import action
from tests.stateful.situations import free


@action(when=free, after="end", weight=4)
async def spar(scene):
    await scene.do(
        scene.random.choice(scene.server.players), "duel spar", ruleset=scene.server.ruleset, may_refuse=True
    )
