"""Taking steps back, overruling outcomes, and reopening a duel that has ended."""

from tests.stateful.catalogue import action
from tests.stateful.situations import ended, outcome_is_held, under_way


def live(scene):
    """The entries that have not been withdrawn."""
    gone = {number for each in scene.records for number in each.entry.withdraws}
    return [each for each in scene.records if each.entry.number not in gone]


def answers(scene):
    return [each.entry.number for each in live(scene) if each.entry.kind == "answer"]


def outcomes(scene):
    return [each.entry.number for each in live(scene) if any(event.strike for event in each.events)]


def a_change(scene):
    outcome = scene.random.choice(["hit", "miss", "damage"])
    return {"outcome": outcome, "damage": scene.random.choice([0, 2, 99]) if outcome == "damage" else None}


def may_undo(scene):
    return under_way(scene) and answers(scene)


@action(when=may_undo, after="move", weight=2)
async def undo_and_choose(scene):
    await scene.rule("undo", mode="choose", duel=scene.duel.number)


@action(when=may_undo, after="move", weight=2)
async def undo_and_resolve_again(scene):
    await scene.rule("undo", mode="again", duel=scene.duel.number)


@action(when=may_undo, after="move", weight=2)
async def undo_further_back(scene):
    entry = scene.random.choice(await scene.suggestions(scene.fato, "fato undo", "entry") or answers(scene))
    await scene.rule("undo", mode=scene.random.choice(["again", "choose"]), entry=entry, duel=scene.duel.number)


@action(when=ended, after="surrender", weight=12)
async def reopen(scene):
    await scene.rule("undo", mode=scene.random.choice(["again", "choose"]), duel=scene.duel.number)


@action(when=outcome_is_held, after="hold move", weight=10)
async def overrule_what_is_held(scene):
    await scene.rule("overrule", text=scene.prose(), **a_change(scene))


@action(when=lambda scene: outcomes(scene) and not scene.duel.to_repeat, after="publish move", weight=3)
async def overrule(scene):
    """In a duel that has ended too, which it may reopen or end in another way."""
    entry = scene.random.choice([outcomes(scene)[-1], *outcomes(scene)])
    await scene.rule("overrule", entry=entry, text=scene.prose(), **a_change(scene))
