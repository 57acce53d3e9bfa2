"""The story of a duel, which anyone in its channel may have. The secrecy invariants read it like any other reply."""

from tests.bot.audit.helpers import files
from tests.stateful.catalogue import action
from tests.stateful.scene import LINE


@action(when=lambda scene: scene.records, after="accept")
async def read_the_story(scene):
    form = scene.random.choice(("story", "story_markdown", "story_bbcode"))
    reader = scene.random.choice(scene.server.players)
    (story,) = (await files(await scene.do(reader, "audit export", duel=scene.duel.number, format=form))).values()
    journalled = {mark for each in scene.records for mark in LINE.findall(each.text("prose") or "")}
    assert set(LINE.findall(story.decode())) <= journalled, "the story has prose that was erased, or never sent"
