"""Moves by command and by button, standing defences, and what players look at before they choose."""

from tests.bot.table import any_move
from tests.stateful.catalogue import action
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import someone_is_due, with_players


def next_decision(scene):
    """An open decision and whoever answers it. Confirming last spares everyone from being asked again."""
    pending = scene.random.sample(list(scene.seen.pending), len(scene.seen.pending))
    decision = min(pending, key=lambda each: bool(each.move("confirm")))
    return decision, scene.person(scene.duel.player_of(decision.fighter))


def liking(scene):
    return ("confirm", "attack") if scene.random.random() < 0.7 else ()


@action(when=someone_is_due, after="accept publish fato_resume", weight=25)
async def move(scene):
    """Now and then one that nobody is asked for, where the rules have any."""
    decision, who = next_decision(scene)
    unasked = [each for each in scene.seen.referee.out_of_turn(scene.seen.state) if scene.duel.seats[each.fighter].user]
    if unasked and scene.random.random() < 0.2:
        decision = scene.random.choice(unasked)
        who = scene.person(scene.duel.player_of(decision.fighter))
    options = any_move(scene.seen, decision, scene.random, liking(scene))
    await scene.do(who, "defend" if decision.defence else "declare", text=scene.prose(), **options)


@action(when=someone_is_due, after="accept publish fato_resume", weight=15)
async def move_by_button(scene):
    decision, who = next_decision(scene)
    card = scene.card("move")
    theirs = {key: each for each in button_ids(card, "move") if decision.move(key := each.rpartition(":")[2])}
    key = next((each for each in liking(scene) if each in theirs), scene.random.choice(sorted(theirs)))
    result = await scene.tap(who, card, theirs[key])
    for question in (each for each in replies(result) if button_ids(each, "for")):
        meant = [each for each in button_ids(question, "for") if each.endswith(f":{decision.fighter}")]
        result = await scene.tap(who, question, *meant)
    if result.modal:
        await scene.submit(who, result)


@action(when=lambda scene: with_players(scene) and scene.seen.referee.ruleset.defences, after="accept")
async def standing_defence(scene):
    who = scene.player()
    defence = scene.random.choice(await scene.suggestions(who, "duel standing", "defence"))
    await scene.do(who, "duel standing", defence=defence, may_refuse=True)


@action(when=with_players, after="accept", weight=3)
async def look(scene):
    who = scene.random.choice(scene.server.players)
    await scene.do(who, "duel status", duel=scene.duel.number)
    await scene.do(who, "duel mine")
    await scene.suggestions(who, "declare", scene.random.choice(["action", "target", "tags"]))
