"""Wounds that last from one duel to the next, on a server that wants them."""

from bot.duels.transaction import Transaction
from bot.model.duel import Result
from bot.store import characters


async def carry(tx: Transaction, _before: Result | None, after: Result | None) -> None:
    """Adds a fight's damage to its characters.

    Only the difference is added, since a reopened duel ends again after other fights and healing.
    """
    if after is None or not tx.settings.lasting_wounds or tx.duel.sparring or tx.state.options.training:
        return
    for seat in tx.duel.seats.values():
        character = seat.character and await characters.get(tx.db, tx.duel.guild, seat.character)
        if character and seat.id in after.damage:
            counted = seat.wounds if seat.carried is None else seat.carried
            seat.carried = seat.wounds if after.ending.reason == "annulled" else after.damage[seat.id]
            character.wounds = max(0, character.wounds + seat.carried - counted)
            await characters.save(tx.db, character)
