"""What follows from any change to a duel, down to saving it."""

from bot.duels import allowances, clock, lifecycle, pauses, posting, results, steps
from bot.duels.fato import repeating
from bot.duels.transaction import Transaction
from bot.store import duels, journal, posts
from bot.store.posts import Outgoing
from rules.core.moves import FATO, Answer
from rules.core.phrases import say
from rules.core.rulings import Remove
from rules.core.state import Ending


async def commit(tx: Transaction) -> list[Outgoing]:
    """Finishes what the use case began, and saves the duel, its entries and its posts. Returns the posts."""
    duel = tx.duel
    await allowances.check(tx)
    await _follow_through(tx)
    if tx.result != tx.before.result:
        await results.result_changed(tx, tx.before.result, tx.result)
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
    if duel.status == "running":
        await repeating.finish(tx)
        while tx.state.ending is None and (orphans := tx.orphans()):
            steps.rule(tx, Remove(orphans[0].id))
        _make_standing_defences(tx)
    if tx.started and tx.state.ending and duel.status != "ended":
        _close(tx, tx.state.ending)
    await repeating.return_sealed_prose(tx)
    if duel.status == "running" and duel.fato is None and pauses.needs_fato(tx):
        pauses.freeze(tx, "needs_fato")


def _make_standing_defences(tx: Transaction) -> None:
    while standing := next(filter(None, (_standing_defence(tx, each.fighter) for each in tx.pending)), None):
        tx.story.append(say("standing-defence-made", who=standing.fighter))
        steps.answer(tx, standing, automatic="standing_defence")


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
