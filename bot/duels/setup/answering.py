"""`/duel accept` and `/duel decline`, which answer whatever waits for the caller: a challenge or a newcomer."""

from bot.duels.setup import challenges, joining
from bot.duels.transaction import Transaction


async def accept(tx: Transaction, character: str | None) -> str:
    """Says yes, and returns the message that tells what came of it."""
    if joining.awaits_caller(tx):
        return "join-done" if await joining.consent(tx) else "join-consent-noted"
    await challenges.accept(tx, character)
    return "challenge-accepted" if tx.started else "challenge-needs-confirming"


def decline(tx: Transaction) -> None:
    """Says no, or takes the caller's own fighters out of a fight that has not begun."""
    if joining.has_joined_early(tx) and not joining.awaits_caller(tx):
        joining.back_out(tx, tx.my_seats())
    elif tx.duel.requests and (joining.awaits_caller(tx) or tx.duel.status != "challenge"):
        joining.turn_down(tx)
    else:
        challenges.decline(tx)
