"""Taking and leaving the Fato's chair, holding outcomes, narrating, and ending a duel."""

from tests.bot.table import any_move
from tests.stateful.catalogue import action
from tests.stateful.situations import chaired, ended, frozen, outcome_is_held, under_way


def players_due(scene):
    return [each for each in scene.seen.pending if each.fighter in scene.duel.seats] if under_way(scene) else []


@action(when=lambda scene: under_way(scene) and not chaired(scene), after="accept leave", weight=2)
async def take(scene):
    await scene.do(scene.fato, "fato take", duel=scene.duel.number)


@action(when=chaired, after="take", weight=2)
async def leave(scene):
    await scene.do(scene.fato, "fato leave", duel=scene.duel.number)


@action(when=lambda scene: chaired(scene) and frozen(scene), after="freeze take", weight=3)
async def leave_a_frozen_duel(scene):
    await leave(scene)


@action(when=chaired, after="take", weight=0.5)
async def hand_over(scene):
    await scene.do(scene.fato, "fato handover", to=next(each for each in scene.server.fati if each is not scene.fato))


@action(when=frozen, after="freeze", weight=20)
async def fato_resume(scene):
    await scene.do(scene.fato, "fato resume", duel=scene.duel.number)


@action(when=lambda scene: under_way(scene) and not scene.duel.hold, after="accept", weight=1.5)
async def hold(scene):
    await scene.do(scene.fato, "fato hold", on=True)


@action(when=lambda scene: under_way(scene) and scene.duel.hold, after="hold", weight=1.5)
async def stop_holding(scene):
    await scene.do(scene.fato, "fato hold", on=False)


@action(when=outcome_is_held, after="hold move", weight=25)
async def publish(scene):
    await scene.do(scene.fato, "fato publish", text=scene.prose() if scene.random.random() < 0.5 else None)


@action(when=lambda scene: under_way(scene) or ended(scene), after="accept")
async def narrate(scene):
    await scene.do(scene.fato, "fato narrate", text=scene.prose())


@action(when=players_due, after="accept", weight=1.5)
async def act_for_a_player(scene):
    options = any_move(scene.seen, scene.random.choice(players_due(scene)), scene.random)
    await scene.rule("act", text=scene.prose(), may_refuse=False, **options)


@action(when=under_way, after="accept", weight=0.5)
async def end(scene):
    result = scene.random.choice(["winner", "draw", "annulled"])
    winner = scene.fighter() if result == "winner" else None
    await scene.rule("end", result=result, winner=winner, duel=scene.duel.number, may_refuse=False)
