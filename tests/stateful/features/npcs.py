"""NPCs, hidden or open, played by the Fato or by the bot, and the fights that a Fato stages for them."""

from tests.stateful.catalogue import action
from tests.stateful.situations import free, under_way


def staging(scene):
    return scene.status == "staging"


def has_room(scene):
    return (under_way(scene) or staging(scene)) and len(scene.duel.seats) < 5


def npcs(scene):
    return [seat for seat in scene.in_fight() if seat.npc] if under_way(scene) else []


async def add_npc(scene, *, hidden, **options):
    random, name = scene.random, scene.hidden_name() if hidden else "Brigand"
    preset = random.choice(list(scene.seen.referee.values.presets))
    options = {"count": random.choice([1, 1, 2]), "autopilot": random.choice([None, "easy"])} | options
    await scene.rule("npc", name=name, preset=preset, hidden=hidden, **options)


@action(when=free, after="end", weight=4)
async def stage(scene):
    await scene.do(scene.table.fato, "fato stage", ruleset=scene.server.ruleset, pace="1 h")
    scene = await scene.again()
    await add_npc(scene, hidden=True)
    who = scene.random.choice(scene.server.players)
    await scene.rule("admit", player=who, character=await scene.character(who), side="alone")


@action(when=staging, after="stage", weight=40)
async def start(scene):
    await scene.do(scene.fato, "fato resume", duel=scene.duel.number, may_refuse=True)


@action(when=staging, after="stage", weight=3)
async def call_off(scene):
    await scene.do(scene.fato, "fato leave", duel=scene.duel.number)


@action(when=has_room, after="accept")
async def hidden_npc(scene):
    await add_npc(scene, hidden=True)
    await scene.do(scene.fato, "fato take")


@action(when=has_room, after="accept", weight=0.5)
async def open_npc(scene):
    await add_npc(scene, hidden=False, side=scene.random.choice([None, *(seat.name for seat in scene.in_fight())]))


@action(when=npcs, after="hidden_npc", weight=1.5)
async def autopilot(scene):
    npc = scene.random.choice(npcs(scene))
    await scene.do(scene.fato, "fato autopilot", fighter=npc.name, level="by_hand" if npc.autopilot else "easy")
