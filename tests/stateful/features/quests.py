"""What a Fato does in a quest, and the players' pause for the night."""

from bot.model.foresight import npcs_due
from tests.stateful.catalogue import action
from tests.stateful.features.moves import move
from tests.stateful.features.npcs import add_npc, has_room, npcs
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import chaired, running, someone_is_due, under_way, with_players


async def control(scene, name, values=None, page="main"):
    """Taps one of the panel's controls, and sends its form."""
    panel = replies(await scene.do(scene.fato, "fato take", duel=scene.duel.number))[-1]
    if page != "main":
        turn = next(each for each in button_ids(panel, "panel-page") if each.endswith(page))
        panel = replies(await scene.tap(scene.fato, panel, turn))[-1]
    button = next(each for each in button_ids(panel, "panel") if each.endswith(name))
    await scene.submit(scene.fato, await scene.tap(scene.fato, panel, button), values, may_refuse=True)


@action(when=lambda scene: under_way(scene) and not scene.duel.by_round, after="accept", weight=2)
async def hold_by_the_round(scene):
    await scene.do(scene.fato, "fato hold", by_round=True)


def npcs_by_hand(scene):
    return [seat for seat in npcs(scene) if not seat.autopilot] if chaired(scene) else []


@action(when=lambda scene: has_room(scene) and not npcs_by_hand(scene), after="accept end", weight=0.5)
async def npc_for_the_fato_to_play(scene):
    await add_npc(scene, hidden=False, autopilot=None)


@action(
    when=lambda scene: npcs_by_hand(scene) and someone_is_due(scene),
    after="npc_for_the_fato_to_play publish fato_resume start",
)
async def move_towards_an_npcs_turn(scene):
    await move(scene)


@action(when=lambda scene: chaired(scene) and npcs_due(scene.seen), after="move_towards_an_npcs_turn", weight=20)
async def move_the_npcs(scene):
    await control(scene, "troop")


@action(when=lambda scene: chaired(scene) and npcs(scene), after="hidden_npc")
async def let_npcs_defend_and_keep_them(scene):
    await control(scene, "switch", {"player": ["defends"]}, "npcs")
    await control(scene, "save", {"encounter": "The crypt"}, "npcs")


@action(when=chaired, after="take")
async def poison_several(scene):
    fighters = [seat.id for seat in scene.seen.in_fight()]
    given = {"fighter": fighters[: scene.random.randint(1, 3)], "condition": "poisoned", "rounds": "2"}
    effects = "-1 attack" if scene.duel.terms.options.get("training") else "-1 attack, 1d2 damage"
    await control(scene, "afflict", given | {"effects": effects}, "more")


@action(when=lambda scene: running(scene) and with_players(scene), after="accept", weight=0.5)
async def pause_for_the_night(scene):
    for who in scene.players():
        await scene.do(who, "duel pause", hours=1)
