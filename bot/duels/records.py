"""Keeps the table of results, and with it each character's record and the PX that duels have earned them."""

from bot.duels.transaction import Transaction
from bot.model.duel import Result, Seat
from bot.model.record import Outcome, Standing
from bot.store import awards, results
from rules.core.phrases import say


async def keep(tx: Transaction, _before: Result | None, after: Result | None) -> None:
    """Puts the duel's result in place of any that it had. A reopened duel has none."""
    if tx.duel.sparring:
        return
    old = {each.seat: each for each in await results.of_duel(tx.db, tx.duel.id)}
    new = {seat.id: _standing(tx, seat, after, old.get(seat.id)) for seat in tx.duel.seats.values()} if after else {}
    await results.replace(tx.db, tx.duel.id, list(new.values()))
    for seat in tx.duel.seats.values():
        was, now = (each[seat.id].px if seat.id in each else 0 for each in (old, new))
        if now != was and seat.user and seat.character:
            await awards.log_for_duel(tx.db, tx.duel, seat, now - was)
            tx.story.append(say("px-earned" if now > was else "px-taken-back", who=seat.id, amount=abs(now - was)))


def _standing(tx: Transaction, seat: Seat, result: Result, old: Standing | None) -> Standing:
    duel, outcome = tx.duel, _outcome(seat, result)
    budget = tx.settings.budgets.get(duel.ruleset)
    px = budget.px_for(outcome) if budget and seat.character else 0
    return Standing(
        duel=duel.id,
        seat=seat.id,
        guild=duel.guild,
        number=duel.number,
        ruleset=duel.ruleset,
        side=seat.side,
        user=seat.user,
        character=seat.character,
        outcome=outcome,
        training=tx.state.options.training,
        ended_at=duel.ended_at or tx.now,
        px=old.px if old and old.outcome == outcome else px,
    )


def _outcome(seat: Seat, result: Result) -> Outcome:
    if result.winners:
        return "won" if seat.id in result.winners else "lost"
    return "void" if result.ending.reason in ("annulled", "abandoned") else "drawn"
