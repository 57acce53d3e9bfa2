"""Questions about a post, posts of several moves, and discarding drafts."""

from tests.stateful.catalogue import action, invariant
from tests.stateful.features.moves import next_decision
from tests.stateful.scene import LINE, button_ids, replies
from tests.stateful.situations import someone_is_due

BRACKETS = (
    "[atack] [parri]",
    "[Zona mercato] [schiva] [fuggi]",
    "Un affondo alla testa, dopo una finta.",
    "[poi attacca]",
)


def with_drafts(scene):
    rows = scene.world.sql(
        "SELECT DISTINCT user FROM drafts WHERE guild = ? AND NOT spent AND kind IN ('move', 'unsent')", scene.server.id
    )
    return [each for each in scene.server.players if (each.id,) in rows]


@action(when=someone_is_due, after="accept publish fato_resume", weight=4)
async def post_with_doubts(scene):
    """Its questions are answered at random, or left for later."""
    decision, who = next_decision(scene)
    move = "attack" if decision.move("attack") else decision.safe
    text = f"{scene.prose()} {scene.random.choice(BRACKETS)}"
    fighter = scene.seen.names.get(decision.fighter, "fato")
    result = await scene.do(who, "declare", action=move, text=text, fighter=fighter, may_refuse=True)
    marks = LINE.findall(text)
    while (answers := button_ids(replies(result)[-1], "send")) and scene.random.random() < 0.9:
        result = await scene.tap(who, replies(result)[-1], scene.random.choice(answers), may_refuse=True)
    # What an answer posts may be only the part before a later move.
    scene.world.notes["prose"][marks[0]] = scene.world.notes["prose"][marks[0]]._replace(text=marks[0])
    scene.world.refusals = 0


@action(when=with_drafts, after="leave_a_draft")
async def discard_a_draft(scene):
    who = scene.random.choice(with_drafts(scene))
    mine = replies(await scene.do(who, "duel mine"))[-1]
    page = replies(await scene.tap(who, mine, button_ids(mine, "drafts")[-1]))[-1]
    if choices := button_ids(page, "discard"):
        await scene.tap(who, page, scene.random.choice(choices))
        lines = scene.world.notes["prose"]
        # Its words need no longer be anywhere, but whose they were still decides who may see them.
        for mark in lines.keys() & LINE.findall(scene.world.shown[-1].text):
            lines[mark] = lines[mark]._replace(text="")


@invariant
def no_draft_is_prose_that_was_just_posted(world):
    for server in world.servers:
        for seen, records, _ in server.duels.values():
            last = records[-1] if records else None
            text = last and last.entry.kind == "answer" and last.text("prose")
            if text and LINE.search(text):
                query = "SELECT id FROM drafts WHERE guild = ? AND json_extract(CAST(content AS TEXT), '$.text') = ?"
                assert not world.sql(query, server.id, text), f"duel {seen.duel.number} left its prose as a draft"
