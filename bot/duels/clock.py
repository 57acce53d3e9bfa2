"""Sets a duel's clock for whatever it now waits for."""

from bot.duels import changes
from bot.duels.transaction import Transaction
from bot.model.duel import BEFORE, OVER, Clock
from bot.now import HOUR


def wind(tx: Transaction) -> None:
    """Starts the wait again if it is a new one: a player's when their prompt is delivered, and any other now."""
    duel, config = tx.duel, tx.config
    if duel.status in OVER:
        duel.clock = Clock()
    elif not changes.wait_restarts(tx):
        return
    elif duel.status in BEFORE:
        duel.clock = _from_now(tx, config.challenge_hours * HOUR)
    elif duel.freeze is not None:
        duel.clock = Clock() if duel.freeze.overdue else _from_now(tx, config.fato_wait_hours * HOUR)
    elif duel.waits_for_fato:
        duel.clock = _from_now(tx, config.fato_wait_hours * HOUR)
    else:
        wait = changes.time_left(tx) or duel.terms.pace
        duel.clock = Clock(wait if duel.terms.pace and duel.waits_for == "players" else None, duel.entries)


def _from_now(tx: Transaction, wait: float) -> Clock:
    return Clock(wait, tx.duel.entries, tx.now + wait, tx.now + wait)
