"""What follows from any change to a duel, down to saving it."""

from bot.duels import allowances, clock, curtain, hearing, lifecycle, pauses, posting, results, steps
from bot.duels.fato import repeating
from bot.duels.transaction import Transaction
from bot.model.foresight import answers_itself
from bot.store import duels, journal, posts
from bot.store.posts import Outgoing
from rules.core.moves import FATO, Answer, Decision
from rules.core.phrases import say
from rules.core.rulings import Publish, Remove
from rules.core.state import Ending
from rules.lab.lookahead import instinct


async def commit(tx: Transaction) -> list[Outgoing]:
    """Finishes what the use case began, and saves the duel, its entries and its posts. Returns the posts."""
    duel = tx.duel
    await allowances.check(tx)
    await _follow_through(tx)
    if tx.result != tx.before.result:
        await results.result_changed(tx, tx.before.result, tx.result)
    hearing.tidy(tx)
    clock.wind(tx)
    outgoing = posting.compose(tx)
    lifecycle.check(duel)
    await duels.save(tx.db, duel)
    if duels.participants_of(duel) != duels.participants_of(tx.before.duel):
        await duels.save_participants(tx.db, duel)
    if tx.records:
        await journal.append(tx.db, duel, tx.records)
    if outgoing:
        await posts.queue(tx.db, duel.guild, outgoing)
    return outgoing


async def _follow_through(tx: Transaction) -> None:
    """Takes the steps that need nobody's say, and ends or freezes the duel if that is where they lead."""
    duel = tx.duel
    if duel.status == "running" or duel.changed:
        await repeating.finish(tx)
    if duel.status == "running":
        while tx.state.ending is None and (orphans := tx.orphans()):
            steps.rule(tx, Remove(orphans[0].id))
        while _take_a_step(tx):
            pass
    if tx.started:
        curtain.lift_if_nothing_waits(tx)
    if tx.started and tx.state.ending and duel.status != "ended":
        _close(tx, tx.state.ending)
    await repeating.return_sealed_prose(tx)
    if duel.status == "running" and duel.fato is None and pauses.needs_fato(tx):
        pauses.freeze(tx, "needs_fato")


def _take_a_step(tx: Transaction) -> bool:
    """Makes a standing defence, answers for an NPC that defends itself, or puts an outcome behind the curtain."""
    if standing := next(filter(None, (_standing_defence(tx, each.fighter) for each in tx.pending)), None):
        tx.story.append(say("standing-defence-made", who=standing.fighter))
        steps.answer(tx, standing, automatic="standing_defence")
    elif asked := _npc_that_answers(tx):
        reply = instinct(asked, tx.referee.catalogue) if asked.defence else Answer(asked.fighter, asked.safe)
        steps.answer(tx, reply, automatic="defence")
    elif curtain.takes_held_outcome(tx):
        steps.rule(tx, Publish(), untold=True)
    else:
        return False
    return True


def _npc_that_answers(tx: Transaction) -> Decision | None:
    """An NPC confirms only when everyone has declared, or it would be asked again after each of them."""
    declaring = any(not (each.defence or each.follow_up) for each in tx.pending)
    return next((each for each in tx.pending if answers_itself(tx, each) and (each.defence or not declaring)), None)


def _standing_defence(tx: Transaction, fighter: str) -> Answer | None:
    decision = tx.decision(fighter)
    move = None if fighter == FATO else tx.duel.seats[fighter].standing_defence
    return Answer(fighter, move) if move and decision and decision.defence and decision.move(move) else None


def _close(tx: Transaction, ending: Ending) -> None:
    """Ends the duel and reveals its secrets, so that anyone can check every die."""
    duel = tx.duel
    lifecycle.end(duel, ending, tx.now)
    steps.tell(tx, [])
    tx.note("closed", by_caller=False, reveals=list(duel.secrets))
    if not duel.sparring:
        tx.outbox.for_staff.append(duel.result_phrase)
