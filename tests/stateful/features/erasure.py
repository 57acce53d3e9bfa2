"""Erasing a player or a Fato, by their own wish or by staff."""

from tests.stateful.catalogue import action
from tests.stateful.scene import LINE, button_ids


def everything_stored(world):
    tables = world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return "\n".join(str(world.sql(f"SELECT * FROM {name}")) for (name,) in tables)


@action(when=lambda scene: scene.duel and scene.duel.people, after="accept", weight=0.7)
async def erase(scene):
    world, who = scene.world, scene.person(scene.random.choice(list(scene.duel.people)))
    asker = scene.random.choice([who, scene.table.staff])
    question = (await scene.do(asker, "privacy erase", person=who)).response
    await scene.tap(asker, question, *button_ids(question, "erase"))
    theirs = {mark for mark, line in world.notes["prose"].items() if line.author is who}
    assert not theirs & set(LINE.findall(everything_stored(world))), "erased prose is still stored"
    for mark in theirs:
        del world.notes["prose"][mark]
