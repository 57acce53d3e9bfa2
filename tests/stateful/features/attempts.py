"""Fleeing and free actions from under the More button, and a Fato's judgement of them."""

from tests.stateful.catalogue import action
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import someone_is_due, under_way


def improvisers(scene):
    return [each for each in scene.seen.pending if each.move("other")] if someone_is_due(scene) else []


def to_judge(scene):
    return under_way(scene) and scene.seen.referee.to_judge(scene.seen.state)


@action(when=improvisers, after="accept take move", weight=5)
async def flee_or_improvise(scene):
    decision = scene.random.choice(improvisers(scene))
    who, card = scene.person(scene.duel.player_of(decision.fighter)), scene.card("more")
    (more,) = replies(await scene.tap(who, card, *button_ids(card, "more")))
    key = "flee" if decision.move("flee") and scene.random.random() < 0.25 else "other"
    result = await scene.tap(who, more, *(each for each in button_ids(more, "move") if each.endswith(f":{key}")))
    for question in (each for each in replies(result) if button_ids(each, "for")):
        meant = [each for each in button_ids(question, "for") if each.endswith(f":{decision.fighter}")]
        result = await scene.tap(who, question, *meant)
    await scene.submit(who, result)


@action(when=to_judge, after="take flee_or_improvise move", weight=30)
async def judge(scene):
    random, ruleset = scene.random, scene.seen.referee.ruleset
    (panel,) = replies(await scene.do(scene.fato, "fato take", duel=scene.duel.number))
    form = await scene.tap(scene.fato, panel, *(each for each in button_ids(panel) if each.endswith(":judge")))
    effects = ["3 danni", "1d4 damage", "cura 2", "-1 attacco", "200 danni", *ruleset.conditions]
    typed = {"success": f"{scene.fighter()}: {random.choice(effects)}", "verdict": ["success"]}
    if random.random() < 0.6:
        typed |= {"verdict": [f"test:{random.choice(ruleset.testable)}"], "failure": f"self: {random.choice(effects)}"}
    await scene.submit(scene.fato, form, typed)
