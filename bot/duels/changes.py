"""Works out what a transaction has changed, by comparing its duel with the one that it loaded."""

from bot.duels.transaction import Transaction
from bot.model.duel import BEFORE, OVER, Duel

#: Entries after which the wait is a new one, even if the duel ends up looking as it did.
_NEW_WAIT = ("frozen", "resumed", "autopilot", "restored")


def board_changed(tx: Transaction) -> bool:
    """Whether the duel's board must be posted or edited, even with no story to tell."""
    old, new = tx.before.duel, tx.duel
    if new.status != old.status or new.last_step != old.last_step or tx.outbox.dropped:
        return True
    return new.status not in OVER and (_line_up(new) != _line_up(old) or _has_entry_for_new_wait(tx))


def wait_restarts(tx: Transaction) -> bool:
    """Whether the clock starts again, because the duel now waits for something or someone else."""
    old, new = tx.before.duel, tx.duel
    return (
        (new.status, new.awaits, _is_overdue(new)) != (old.status, old.awaits, _is_overdue(old))
        or (new.status == "running" and new.waits_for != old.waits_for)
        or (new.fato != old.fato and (old.fato is not None or new.status in BEFORE))
        or _asks_anew(tx)
        or _has_entry_for_new_wait(tx)
        or _fato_is_at_work(tx)
    )


def time_left(tx: Transaction) -> float | None:
    """What remains of the wait that a freeze interrupted, if this transaction resumes that same wait."""
    freeze = tx.before.duel.freeze
    return freeze.time_left if freeze and not _asks_anew(tx) else None


def _line_up(duel: Duel) -> object:
    seats = [(seat.id, seat.name, seat.autopilot, seat.hidden) for seat in duel.seats.values()]
    return duel.revision, duel.fato, seats, duel.changed is None, duel.ready_to_tap


def _is_overdue(duel: Duel) -> bool:
    return duel.freeze is not None and duel.freeze.overdue


def _has_entry_for_new_wait(tx: Transaction) -> bool:
    return any(each.entry.kind in _NEW_WAIT for each in tx.records)


def _asks_anew(tx: Transaction) -> bool:
    """Whether a step opened a decision, or left none open."""
    old, new = tx.before.duel, tx.duel
    opened = any(each.opened > old.entries for each in new.tickets.values())
    return opened or (new.last_step != old.last_step and not new.tickets)


def _fato_is_at_work(tx: Transaction) -> bool:
    """Whether the duel was waiting for a Fato, and its Fato is the caller: one who acts is not absent."""
    old = tx.before.duel
    return tx.by is not None and tx.by.user == tx.duel.fato and (old.freeze is not None or old.waits_for_fato)
