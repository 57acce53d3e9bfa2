"""Freezing a duel, and the ways out of a freeze that need no Fato."""

from typing import Literal

from bot.cards import board
from bot.duels import changes, lifecycle, steps
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.duel import Freeze
from bot.model.message import Post
from bot.model.snapshot import LoadedDuel
from bot.store import duels, posts
from bot.store.posts import Outgoing
from bot.text import timestamp
from rules.core.phrases import say
from rules.core.rulings import End
from rules.core.state import Ending

#: However little was left when the duel froze, a player gets this share of the pace once it resumes.
LEAST_LEFT = 0.25


def needs_fato(loaded: LoadedDuel) -> bool:
    by_hand = any(seat.npc and not seat.autopilot for seat in loaded.in_fight())
    return by_hand or loaded.referee.needs_fato(loaded.state)


def freeze(
    tx: Transaction,
    cause: Literal["dispute", "silence", "needs_fato", "fato"],
    by: list[int] | None = None,
    reason: str = "",
) -> None:
    duel, clock = tx.duel, tx.duel.clock
    counting = (
        clock.deadline is not None and cause != "silence" and not changes.wait_restarts(tx) and not duel.waits_for_fato
    )
    left = (
        max((clock.deadline or 0) - tx.now - duel.pause_left(tx.now), duel.terms.pace * LEAST_LEFT)
        if counting
        else None
    )
    lifecycle.freeze(duel, Freeze(cause=cause, at=tx.now, by=by or [], reason=reason, time_left=left))
    for user in by or []:
        duel.person(user).freezes += 1
    tx.note("frozen", texts={"reason": reason}, by_caller=cause in ("dispute", "fato"), detail={"cause": cause})
    silent = tuple(duel.players_due)
    notice = say("duel-frozen", cause=cause, name=tx.by.name if tx.by else "", text=reason, who=silent)
    tx.story.append(notice)
    tx.outbox.for_staff.append(notice)


def ask_to_freeze(tx: Transaction, reason: str) -> None:
    duel, user = tx.duel, tx.caller.user
    tx.must_be_under_way()
    if duel.status == "frozen":
        refuse("already-frozen")
    if user == duel.fato:
        freeze(tx, "fato", reason=reason)
        return
    tx.my_seats()
    if duel.sparring:
        refuse("not-while-sparring")
    if duel.person(user).freezes >= tx.config.freezes:
        refuse("no-freezes-left", most=tx.config.freezes)
    freeze(tx, "dispute", [user], reason)


async def thaw(tx: Transaction) -> None:
    duel = tx.duel
    assert duel.freeze is not None
    if duel.freeze.shelved:
        await must_be_free(tx, duel.channel)
    lifecycle.thaw(duel)
    tx.note("resumed")
    tx.story.append(say("duel-resumed", name=tx.caller.name))


async def must_be_free(tx: Transaction, channel: int) -> None:
    other = await duels.holding(tx.db, channel)
    if other is not None and other.duel.id != tx.duel.id:
        refuse("channel-is-busy", number=str(other.duel.number))


def _players_freeze(tx: Transaction) -> Freeze:
    tx.my_seats()
    tx.must_be_under_way()
    if tx.duel.freeze is None:
        refuse("not-frozen")
    if tx.duel.fato is not None:
        refuse("fato-has-the-duel")
    return tx.duel.freeze


async def resume(tx: Transaction) -> None:
    """Lifts a freeze for whoever caused it, or for any player once no Fato has come."""
    frozen = _players_freeze(tx)
    if needs_fato(tx):
        refuse("only-under-a-fato")
    if tx.caller.user not in frozen.by and not frozen.overdue and frozen.cause != "needs_fato":
        refuse("too-early-to-settle")
    await thaw(tx)


def abandon(tx: Transaction) -> None:
    """Closes a duel that no Fato came to.

    The side that caused the freeze must first leave the others time to resume it, or it could dodge a defeat.
    """
    frozen = _players_freeze(tx)
    if not frozen.overdue:
        refuse("too-early-to-settle")
    at_fault = {seat.side for user in frozen.by for seat in tx.duel.seats_of(user)}
    others = {seat.side for seat in tx.in_fight() if seat.user} - at_fault
    if others and tx.my_seats()[0].side in at_fault and tx.now < frozen.open_to_all_at:
        refuse("you-froze-it", when=timestamp(frozen.open_to_all_at))
    steps.rule(tx, End(Ending(None, "abandoned")))


def _player_or_fato(tx: Transaction) -> None:
    if not tx.settings.is_fato(tx.caller):
        tx.my_seats()


def shelve(tx: Transaction) -> None:
    """Lets a frozen duel wait for a Fato while others use its channel."""
    _player_or_fato(tx)
    tx.must_be_under_way()
    frozen = tx.duel.freeze or refuse("not-frozen")
    if tx.duel.tournament:
        refuse("match-cannot-be-shelved")
    if not frozen.shelved:
        frozen.shelved = True
        tx.note("shelved")
        tx.story.append(say("duel-shelved", number=str(tx.duel.number)))


async def move_here(tx: Transaction) -> None:
    """Brings a duel, and whatever it has yet to post, to the caller's channel. An ended one moves only for that."""
    duel, caller = tx.duel, tx.caller
    _player_or_fato(tx)
    waiting = await posts.reroute(tx.db, duel.id, duel.channel, caller.channel)
    if not (waiting and duel.status == "ended"):
        tx.must_be_under_way()
    if duel.channel == caller.channel:
        refuse("duel-is-here")
    must_be_able_to_post(tx)
    await must_be_free(tx, caller.channel)
    tx.outbox.elsewhere.append(Outgoing(duel.channel, Post("card", board.moved_away(tx.snapshot()))))
    duel.channel, duel.pinged = caller.channel, []
    tx.note("moved")
    tx.story.append(say("duel-moved", number=str(duel.number), who=tuple(duel.seats)))


def must_be_able_to_post(loaded: LoadedDuel) -> None:
    if loaded.caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=loaded.caller.bot_lacks)
