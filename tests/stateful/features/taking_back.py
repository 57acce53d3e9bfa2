"""An undo changes only what was asked: resolving again changes nothing, and taking an undo back restores all."""

from bot.duels.fato.history import History, is_play
from rules.core import rulings
from tests.stateful.catalogue import action
from tests.stateful.features.undo import answers
from tests.stateful.scene import refused
from tests.stateful.situations import chaired, running


def is_settled(scene):
    return running(scene) and chaired(scene) and answers(scene) and not scene.duel.to_repeat


async def standing(scene):
    """The fight, what players have been shown of it, and the outcomes in force."""
    seen = await scene.table.look(scene.duel.number)
    live = History(seen.referee, await scene.table.journal(scene.duel.number)).live
    outcomes = [strike for each in live for strike in each.strikes]
    return seen.duel.status, seen.state, seen.referee.view(seen.shown), outcomes


def has_no_correction(scene):
    """Nothing was ruled since the last move, and that was no action which the Fato could now judge."""
    live = History(scene.seen.referee, scene.records).live
    last = [each for each in live if not isinstance(each.ruling, rulings.Chair | rulings.Hide)][-1]
    return is_play(last) and not any(each.phrase.key.startswith("other-") for each in last.events)


@action(when=lambda scene: is_settled(scene) and has_no_correction(scene), after="take move", weight=3)
async def resolving_again_with_no_correction_changes_nothing(scene):
    before, entry = await standing(scene), scene.random.choice([None, *answers(scene)])
    await scene.rule("undo", mode="again", entry=entry, duel=scene.duel.number, may_refuse=False)
    written = (await scene.table.journal(scene.duel.number))[len(scene.records) :]
    # The number of an overruling's card takes that back, which is a correction.
    if not any("unrules" in each.entry.detail for each in written):
        await scene.do(scene.fato, "fato resume", duel=scene.duel.number)
        assert await standing(scene) == before


@action(when=is_settled, after="take move", weight=3)
async def undoing_an_undo_restores_the_same_state(scene):
    before, random = await standing(scene), scene.random
    entry = random.choice([None, *await scene.suggestions(scene.fato, "fato undo", "entry")])
    undone = await scene.rule("undo", mode=random.choice(["again", "choose"]), entry=entry, duel=scene.duel.number)
    if refused(undone):
        return
    # An undo may end a match, and the next may begin at once. It is then for the organiser to decide.
    went_on = bool(scene.duel.tournament) and (await scene.table.look(scene.duel.number)).duel.status == "ended"
    if not refused(await scene.rule("undo", mode="back", duel=scene.duel.number, may_refuse=went_on)):
        assert await standing(scene) == before
