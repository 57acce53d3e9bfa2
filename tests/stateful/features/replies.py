"""Posts that players make in the channel themselves, and the cards that must close once they are answered."""

from tests.bot.table import any_move
from tests.stateful.catalogue import action, invariant
from tests.stateful.features.moves import liking, next_decision
from tests.stateful.scene import button_ids
from tests.stateful.situations import someone_is_due

#: The kinds of button that answer a question, with what the duel holds while that question is open.
QUESTIONS = {
    "truce": lambda duel: bool(duel.truce),
    "consent": lambda duel: len(duel.requests) if duel.status not in ("ended", "cancelled") else 0,
    "post": lambda duel: sum(each.in_question for each in duel.heard),
}


def can_reply(scene):
    return someone_is_due(scene) and "fato" not in scene.duel.tickets


async def post(scene, who, tags=""):
    """Its mark is not one of `scene.prose`, which must end up on a card."""
    text = f"Post {scene.world.next_number('post')}. {tags}".strip()
    scene.world.story.append(f"    {who.name} replies {text!r}")
    return await who.send(scene.channel, text, reply_to=scene.card("move"))


@action(when=can_reply, after="accept publish fato_resume", weight=8)
async def move_by_reply(scene):
    """Any question about it is mostly answered, and sometimes left open."""
    decision, who = next_decision(scene)
    move = any_move(scene.seen, decision, scene.random, liking(scene))
    sent = await post(scene, who, f"[{move['action']}] {move.get('tags', '')}")
    question = scene.card("post")
    if question and question.id > sent.id and scene.random.random() < 0.8:
        result = await scene.tap(who, question, button_ids(question)[0], may_refuse=True)
        if result.modal:
            await scene.submit(who, result, may_refuse=True)
    elif not question or question.id < sent.id:
        records = (await scene.table.journal(scene.duel.number))[len(scene.records) :]
        assert any(each.text("post") for each in records), "the reply was neither played nor asked about"


@action(when=can_reply, after="accept publish fato_resume", weight=3)
async def reply_without_tags(scene):
    _, who = next_decision(scene)
    sent = await post(scene, who)
    assert (await scene.again()).duel.remembered(who.id).text == sent.content
    if scene.random.random() < 0.3:
        await who.delete(sent)


@invariant
def only_an_open_question_has_buttons(world):
    """But for cards from before a restore, of which the database knows nothing."""
    for server, _, (seen, _, _) in world.changes:
        query = "SELECT message FROM posts WHERE duel = ? AND message IS NOT NULL"
        known = {message for (message,) in world.sql(query, seen.duel.id)}
        cards = [each for each in world.messages(server) if each.id in known]
        for kind, is_open in QUESTIONS.items():
            assert sum(bool(button_ids(each, kind)) for each in cards) <= is_open(seen.duel), f"a {kind} button is live"
