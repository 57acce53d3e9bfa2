"""Sets a duel's clock for whatever it now waits for."""

from bot.duels import changes
from bot.duels.transaction import Transaction
from bot.model.duel import BEFORE, OVER, Clock
from bot.now import HOUR


def wind(tx: Transaction) -> None:
    """Starts the wait again if it is a new one: a player's when their prompt is delivered, and any other now."""
    duel, config, rest = tx.duel, tx.config, tx.duel.pause_left(tx.now)
    if duel.pause_offer and (duel.status in OVER or duel.pause_offer.until <= tx.now):
        duel.pause_offer = None
    if duel.status in OVER:
        duel.clock, duel.pause = Clock(), None
    elif not changes.wait_restarts(tx):
        if duel.status == "running":
            _shift(duel.clock, rest - tx.before.duel.pause_left(tx.now))
    elif duel.status in BEFORE:
        duel.clock = _from_now(tx, config.challenge_hours * HOUR)
    elif duel.freeze is not None:
        duel.clock = Clock() if duel.freeze.overdue else _from_now(tx, config.fato_wait_hours * HOUR)
    elif duel.waits_for_fato:
        duel.clock = _from_now(tx, config.fato_wait_hours * HOUR + rest)
    else:
        wait = (changes.time_left(tx) or duel.terms.pace) + rest
        duel.clock = Clock(wait if duel.terms.pace and duel.waits_for == "players" else None, duel.entries)


def _shift(clock: Clock, seconds: float) -> None:
    """Makes the wait longer by a pause that has begun, or shorter by what was left of one."""
    if seconds and clock.wait is not None:
        clock.wait += seconds
    if seconds and clock.deadline is not None and clock.alarm is not None:
        clock.deadline, clock.alarm = clock.deadline + seconds, clock.alarm + seconds


def _from_now(tx: Transaction, wait: float) -> Clock:
    return Clock(wait, tx.duel.entries, tx.now + wait, tx.now + wait)
