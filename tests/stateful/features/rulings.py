"""Modifiers, conditions, circumstances, damage, tests and removals."""

from rules.core.random_play import random_value
from tests.stateful.catalogue import action
from tests.stateful.situations import under_way


@action(when=under_way, after="accept", weight=2)
async def modifier(scene):
    random = scene.random
    applies = random.choice(["any", "attack", "defence", "damage"])
    options = {"amount": random.randint(-3, 6), "applies": applies, "lasting": random.random() < 0.5}
    await scene.rule("modifier", fighter=scene.fighter(), may_refuse=not scene.in_fight(), **options)


@action(when=lambda scene: under_way(scene) and scene.seen.referee.ruleset.conditions, after="accept", weight=2)
async def condition(scene):
    what, highest = scene.random.choice(list(scene.seen.referee.ruleset.conditions.items()))
    await scene.rule("condition", what=what, fighter=scene.fighter(), value=str(scene.random.randint(0, highest)))


@action(when=lambda scene: under_way(scene) and scene.seen.referee.ruleset.circumstances, after="accept", weight=1.5)
async def circumstance(scene):
    referee, random = scene.seen.referee, scene.random
    what = random.choice(referee.ruleset.circumstances)
    if what == "distance":
        value, fighter = random.choice([0, 0, 1, 2, 6]), random.choice([None, scene.fighter()])
    else:
        field = next(each for each in referee.option_fields if each.key == what)
        value, fighter = random_value(field, random.random), None
    await scene.rule("condition", what=what, value=str(value), fighter=fighter)


@action(when=under_way, after="accept", weight=2)
async def damage(scene):
    what, amount = scene.random.choice([("damage", 3), ("damage", 8), ("damage", 200), ("healing", 3)])
    await scene.rule("condition", what=what, fighter=scene.fighter(), value=str(amount))


@action(when=under_way, after="accept")
async def trial(scene):
    await scene.rule("test", fighter=scene.fighter(), score=scene.random.choice(scene.seen.referee.ruleset.testable))


@action(when=under_way, after="accept", weight=0.7)
async def remove(scene):
    await scene.rule("remove", fighter=scene.fighter(), may_refuse=not scene.in_fight())
