"""Wounds that last from one duel to the next, on a server that wants them."""

from bot.duels.transaction import Transaction
from bot.model import wounds
from bot.model.duel import Result
from bot.store import characters


def are_brought(tx: Transaction) -> bool:
    """Whether fighters come to this duel with their old wounds."""
    return tx.settings.lasting_wounds and not (tx.duel.sparring or tx.duel.terms.options.get("no_wounds"))


async def carry(tx: Transaction, _before: Result | None, after: Result | None) -> None:
    """Adds a fight's damage to its characters, who do not heal by the day while they fight.

    Only the difference is added, since a reopened duel ends again after other fights and healing.
    """
    if after is None or not are_brought(tx) or tx.state.options.training:
        return
    for seat in tx.duel.seats.values():
        character = seat.character and await characters.get(tx.db, tx.duel.guild, seat.character)
        if character and seat.id in after.damage:
            if seat.carried is not None:
                character = wounds.rested(character, tx.settings.daily_healing, tx.now)
            sheet, counted = seat.sheet or {}, seat.wounds if seat.carried is None else seat.carried
            damage = seat.wounds if after.ending.reason == "annulled" else after.damage[seat.id]
            seat.carried = wounds.bearable(tx.referee, sheet, damage)
            character.wounds = wounds.bearable(tx.referee, sheet, max(0, character.wounds + seat.carried - counted))
            character.resting_since = tx.now
            await characters.save(tx.db, character)
