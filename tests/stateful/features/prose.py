"""Prose outside a move, corrections, and the drafts that a refusal leaves."""

from tests.stateful.catalogue import action
from tests.stateful.scene import button_ids, replies
from tests.stateful.situations import ended, under_way, with_players


def writers(scene):
    users = {seat.user for seat in scene.duel.seats.values()} if under_way(scene) or ended(scene) else ()
    return [each for each in scene.server.players if each.id in users]


def authors(scene):
    """Those with prose in the duel's journal."""
    wrote = {each.entry.actor for each in scene.records if each.text("prose")}
    return [scene.person(user) for user, person in scene.duel.people.items() if person.id in wrote] if wrote else []


def drafts_here(scene):
    return [key for key, (channel, _, _) in scene.world.notes["drafts"].items() if channel == scene.channel.id]


@action(when=writers, after="accept", weight=2)
async def write(scene):
    await scene.do(scene.random.choice(writers(scene)), "duel write", text=scene.prose())


@action(when=authors, after="move", weight=2)
async def correct(scene):
    who = scene.random.choice(authors(scene))
    form = await scene.do(who, "duel correct", may_refuse=True)
    if form.modal:
        await scene.submit(who, form)


@action(when=with_players, after="accept", weight=2)
async def leave_a_draft(scene):
    """A move that does not exist, or a surrender for someone else's fighter."""
    who = scene.player()
    wrong = [("declare", {"action": "somersault"}), ("duel surrender", {"fighter": "Nobody at all"})]
    command, options = scene.random.choice(wrong)
    result = await scene.be_refused(who, command, text=scene.prose(), **options)
    scene.world.notes["drafts"][result.response.id] = scene.channel.id, who, replies(result)[-1]


@action(when=drafts_here, after="leave_a_draft", weight=2)
async def reopen_a_draft(scene):
    """It may be long after, and the duel over."""
    _, who, refusal = scene.world.notes["drafts"].pop(scene.random.choice(drafts_here(scene)))
    form = await scene.tap(who, refusal, button_ids(refusal)[0], may_refuse=True)
    if form.modal:
        assert "Line " in scene.world.shown[-1].text, "the draft opened without its prose"
        await scene.submit(who, form, may_refuse=True)
