"""Freezing a duel, and the ways out of a freeze that need no Fato."""

from typing import Literal

from bot.cards import board
from bot.cards.message import Post
from bot.cards.text import timestamp
from bot.duels import steps
from bot.duels.model import Freeze
from bot.duels.sitting import Sitting
from bot.errors import refuse
from bot.store import duels, posts
from bot.store.posts import Outgoing
from rules.core.phrases import say
from rules.core.rulings import End
from rules.core.state import Ending

#: However little was left when the duel froze, a player gets this share of the pace once it resumes.
LEAST_LEFT = 0.25


def needs_fato(sitting: Sitting) -> bool:
    by_hand = any(seat.npc and not seat.autopilot for seat in sitting.standing())
    return by_hand or sitting.referee.needs_fato(sitting.state)


def waits_for_fato(sitting: Sitting) -> bool:
    """Whether only the Fato can move the running duel on."""
    duel = sitting.duel
    return duel.fato is not None and all(duel.player_of(each) == duel.fato for each in duel.tickets)


def freeze(
    sitting: Sitting,
    cause: Literal["dispute", "silence", "needs_fato", "fato"],
    by: list[int] | None = None,
    reason: str = "",
) -> None:
    duel, clock = sitting.duel, sitting.duel.clock
    counting = (
        clock.deadline is not None and cause != "silence" and not sitting.rewinds_clock and not waits_for_fato(sitting)
    )
    left = max((clock.deadline or 0) - sitting.now, duel.terms.pace * LEAST_LEFT) if counting else None
    duel.status, duel.freeze = (
        "frozen",
        Freeze(cause=cause, at=sitting.now, by=by or [], reason=reason, time_left=left),
    )
    for user in by or []:
        duel.person(user).freezes += 1
    sitting.note("frozen", texts={"reason": reason}, by_caller=cause in ("dispute", "fato"), detail={"cause": cause})
    sitting.changed = sitting.rewinds_clock = True
    silent = tuple(duel.players_due)
    notice = say("duel-frozen", cause=cause, name=sitting.by.name if sitting.by else "", text=reason, who=silent)
    sitting.story.append(notice)
    sitting.for_staff.append(notice)


def ask_to_freeze(sitting: Sitting, reason: str) -> None:
    duel, user = sitting.duel, sitting.caller.user
    sitting.must_be_under_way()
    if duel.status == "frozen":
        refuse("already-frozen")
    if user == duel.fato:
        freeze(sitting, "fato", reason=reason)
        return
    sitting.my_seats()
    if duel.sparring:
        refuse("not-while-sparring")
    if duel.person(user).freezes >= sitting.config.freezes:
        refuse("no-freezes-left", most=sitting.config.freezes)
    freeze(sitting, "dispute", [user], reason)


async def thaw(sitting: Sitting) -> None:
    duel = sitting.duel
    assert duel.freeze is not None
    if duel.freeze.shelved:
        await must_be_free(sitting, duel.channel)
    sitting.time_left, duel.status, duel.freeze = duel.freeze.time_left, "running", None
    sitting.rewinds_clock = True
    sitting.note("resumed")
    sitting.story.append(say("duel-resumed", name=sitting.caller.name))


async def must_be_free(sitting: Sitting, channel: int) -> None:
    other = await duels.holding(sitting.db, channel)
    if other is not None and other.duel.id != sitting.duel.id:
        refuse("channel-is-busy", number=str(other.duel.number))


def _players_freeze(sitting: Sitting) -> Freeze:
    sitting.my_seats()
    sitting.must_be_under_way()
    if sitting.duel.freeze is None:
        refuse("not-frozen")
    if sitting.duel.fato is not None:
        refuse("fato-has-the-duel")
    return sitting.duel.freeze


async def resume(sitting: Sitting) -> None:
    """Whoever caused a freeze may lift it at any time, and anyone else once no Fato has come."""
    frozen = _players_freeze(sitting)
    if needs_fato(sitting):
        refuse("only-under-a-fato")
    if sitting.caller.user not in frozen.by and not frozen.overdue and frozen.cause != "needs_fato":
        refuse("too-early-to-settle")
    await thaw(sitting)


def abandon(sitting: Sitting) -> None:
    """The side that caused the freeze must first leave the others time to resume it, or it could dodge a defeat."""
    frozen = _players_freeze(sitting)
    if not frozen.overdue:
        refuse("too-early-to-settle")
    at_fault = {seat.side for user in frozen.by for seat in sitting.duel.seats_of(user)}
    others = {seat.side for seat in sitting.standing() if seat.user} - at_fault
    if others and sitting.my_seats()[0].side in at_fault and sitting.now < frozen.open_to_all_at:
        refuse("you-froze-it", when=timestamp(frozen.open_to_all_at))
    steps.rule(sitting, End(Ending(None, "abandoned")))


def _player_or_fato(sitting: Sitting) -> None:
    if not sitting.settings.is_fato(sitting.caller):
        sitting.my_seats()


def shelve(sitting: Sitting) -> None:
    """Lets a frozen duel wait for a Fato while others use its channel."""
    _player_or_fato(sitting)
    sitting.must_be_under_way()
    frozen = sitting.duel.freeze or refuse("not-frozen")
    if not frozen.shelved:
        frozen.shelved = True
        sitting.note("shelved")
        sitting.story.append(say("duel-shelved", number=str(sitting.duel.number)))


async def move_here(sitting: Sitting) -> None:
    """Brings a duel, and whatever it has yet to post, to the caller's channel. An ended one moves only for that."""
    duel, caller = sitting.duel, sitting.caller
    _player_or_fato(sitting)
    waiting = await posts.reroute(sitting.db, duel.id, duel.channel, caller.channel)
    if not (waiting and duel.status == "ended"):
        sitting.must_be_under_way()
    if duel.channel == caller.channel:
        refuse("duel-is-here")
    must_be_able_to_post(sitting)
    await must_be_free(sitting, caller.channel)
    sitting.outgoing.append(Outgoing(duel.channel, Post("card", board.moved_away(sitting))))
    duel.channel, duel.pinged = caller.channel, []
    sitting.note("moved")
    sitting.story.append(say("duel-moved", number=str(duel.number), who=tuple(duel.seats)))


def must_be_able_to_post(sitting: Sitting) -> None:
    if sitting.caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=sitting.caller.bot_lacks)
