"""Freezing a duel, the players' ways out of a freeze, and moving to another channel."""

from tests.stateful.catalogue import action
from tests.stateful.scene import Scene
from tests.stateful.situations import free, frozen, running, with_players


def unattended(scene):
    """Frozen, with players and no Fato."""
    return frozen(scene) and scene.duel.fato is None and bool(scene.players())


def may_resume(scene):
    """Nobody may while an NPC needs the Fato."""
    by_hand = unattended(scene) and any(seat.npc and not seat.autopilot for seat in scene.in_fight())
    freeze = scene.duel.freeze if unattended(scene) and not by_hand else None
    return [each for each in scene.players() if freeze.overdue or each.id in freeze.by] if freeze else []


def other_channel(scene):
    channel = next(each for each in scene.server.channels if each is not scene.channel)
    return Scene(scene.world, scene.server, channel, scene.random)


@action(when=lambda scene: running(scene) and with_players(scene) and not scene.duel.sparring, after="accept")
async def freeze(scene):
    await scene.do(scene.player(), "duel freeze", reason="A doubt.", may_refuse=True)


@action(when=may_resume, after="wait_for_a_fato freeze end", weight=10)
async def resume(scene):
    await scene.do(scene.random.choice(may_resume(scene)), "duel resume", duel=scene.duel.number, may_refuse=True)


@action(when=lambda scene: unattended(scene) and scene.duel.freeze.overdue, after="wait_for_a_fato", weight=5)
async def abandon(scene):
    players = [each for each in scene.players() if each.id not in scene.duel.freeze.by] or scene.players()
    await scene.do(scene.random.choice(players), "duel abandon", duel=scene.duel.number, may_refuse=True)


@action(when=lambda scene: frozen(scene) and not scene.duel.freeze.shelved, after="freeze", weight=2)
async def shelve(scene):
    ask = scene.be_refused if scene.duel.tournament else scene.do
    await ask(scene.random.choice([scene.fato, *scene.players()]), "duel shelve")


@action(when=lambda scene: frozen(scene) and scene.duel.freeze.shelved, after="shelve", weight=5)
async def spar_beside_a_shelved_duel(scene):
    await scene.do(scene.random.choice(scene.server.players), "duel spar", ruleset=scene.server.ruleset)


@action(when=lambda scene: with_players(scene) and free(other_channel(scene)), after="accept", weight=0.5)
async def change_channel(scene):
    await other_channel(scene).do(scene.player(), "duel move", duel=scene.duel.number)
