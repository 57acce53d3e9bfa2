"""Keeps a round's outcomes untold until the Fato publishes the last of them.

All but the last take effect as they come, so that play goes on while it asks only for defences.
"""

from bot.duels.transaction import Transaction
from bot.journal.entries import Record
from bot.model import foresight
from bot.model.duel import Curtain, Duel

#: Why the bot published an outcome, in its entry's `automatic`.
ROUND = "round"


def takes_held_outcome(tx: Transaction) -> bool:
    """Whether the held outcome can go behind the curtain, because its round has another to come."""
    duel = tx.duel
    after = foresight.after_publishing(tx) if duel.hold and duel.by_round else None
    if after is None or after.ending or after.round != tx.state.round:
        return False
    return all(each.defence for each in tx.referee.pending(after))


def draw(tx: Transaction, record: Record) -> None:
    """Puts an entry that is about to be resolved behind the curtain."""
    duel = tx.duel
    record.entry.detail["automatic"] = ROUND
    duel.curtain = duel.curtain or Curtain(record.entry.number, duel.state, duel.state_version)


def hides(duel: Duel, record: Record) -> bool:
    """Whether the entry published an outcome that has never been told."""
    return record.entry.detail.get("automatic") == ROUND and record.entry.number > duel.told_to


def lift(tx: Transaction) -> None:
    duel = tx.duel
    if duel.curtain:
        tx.story += [event for _, event in duel.curtain.events]
        duel.curtain, duel.told_to = None, duel.entries


def lift_if_nothing_waits(tx: Transaction) -> None:
    """Tells all once no last outcome is coming, so that nobody has to choose an action in the dark."""
    duel = tx.duel
    if duel.curtain and not duel.to_repeat and not (duel.hold and all(each.defence for each in tx.pending)):
        lift(tx)


def forget(duel: Duel, withdrawn: list[int]) -> None:
    if duel.curtain and duel.curtain.since in withdrawn:
        duel.curtain = None
    elif duel.curtain:
        duel.curtain.events = [each for each in duel.curtain.events if each[0] not in withdrawn]
