"""The hooks by which the rest of the bot learns that a duel's result is changing."""

from collections.abc import Awaitable, Callable

from bot.duels.transaction import Transaction
from bot.model.duel import Result
from bot.services import Services

#: Gets the result before and after, with None for a duel that has not ended: so an ending, a reopening, or an
#: overruling into another ending. It runs inside the transaction, before the duel is saved and its card is made.
Listener = Callable[[Transaction, Result | None, Result | None], Awaitable[None]]


def listen(services: Services, *listeners: Listener) -> None:
    services.result_listeners += listeners


def guard(services: Services, *guards: Callable[[Transaction], Awaitable[None]]) -> None:
    services.reopening_guards += guards


async def before_reopening(tx: Transaction) -> None:
    """Lets whatever was built on a result refuse to have it taken back."""
    for each in tx.services.reopening_guards:
        await each(tx)


async def result_changed(tx: Transaction, before: Result | None, after: Result | None) -> None:
    for listener in tx.services.result_listeners:
        await listener(tx, before, after)
