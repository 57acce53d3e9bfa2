"""Challenging, accepting and declining."""

from tests.stateful.catalogue import action
from tests.stateful.scene import button_ids
from tests.stateful.situations import free


def challenged(scene):
    return scene.status == "challenge"


@action(when=free, after="end start", weight=30)
async def challenge(scene):
    random = scene.random
    challenger, opponent = random.sample(scene.server.players, 2)
    await scene.character(opponent)
    await scene.do(
        challenger,
        "duel challenge",
        opponent=opponent,
        character=await scene.character(challenger),
        terms=random.choice([None, None, None, "until the bell rings", "[training]", "[primo sangue]", "[3 turni]"]),
        pace=random.choice(["1 h", "1 h", "4 h", "untimed"]),
        silence=random.choice([None, "safe_move"]),
    )


@action(when=challenged, after="challenge", weight=60)
async def accept(scene):
    """A character may have gone to fight elsewhere since the challenge."""
    who, card = scene.person(scene.duel.awaits), scene.card("accept")
    if scene.random.random() < 0.5:
        await scene.tap(who, card, *button_ids(card, "accept"), may_refuse=True)
    else:
        await scene.do(who, "duel accept", may_refuse=True)


@action(when=challenged, after="challenge", weight=4)
async def decline(scene):
    who = scene.person(scene.duel.seats[scene.random.choice(["f1", "f2"])].user)
    await scene.do(who, "duel decline", duel=scene.duel.number, may_refuse=True)
