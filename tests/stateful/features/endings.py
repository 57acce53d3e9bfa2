"""Truce and surrender."""

from tests.stateful.catalogue import action
from tests.stateful.situations import may_yield


def undecided(scene):
    """The players who have yet to offer a truce, in a fight that can end in one."""
    possible = may_yield(scene) and not any(seat.npc for seat in scene.in_fight())
    return [each for each in scene.players() if each.id not in scene.duel.truce] if possible else []


@action(when=lambda scene: undecided(scene) and not scene.duel.truce, after="accept end", weight=0.7)
async def offer_a_truce(scene):
    await scene.do(scene.random.choice(undecided(scene)), "duel truce", duel=scene.duel.number)


@action(when=lambda scene: undecided(scene) and scene.duel.truce, after="offer_a_truce", weight=15)
async def agree_to_a_truce(scene):
    await scene.do(scene.random.choice(undecided(scene)), "duel truce", duel=scene.duel.number)


@action(when=may_yield, after="accept", weight=0.7)
async def surrender(scene):
    text = scene.prose() if scene.random.random() < 0.7 else None
    await scene.do(scene.player(), "duel surrender", text=text, duel=scene.duel.number)
