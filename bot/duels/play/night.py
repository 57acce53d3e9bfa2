"""A pause that the players agree on. It stops only the clock: whoever is awake may still move."""

from bot.cards import night
from bot.duels import pauses, settling
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.duel import Pause
from bot.text import timestamp
from rules.core.phrases import say

#: In hours.
USUAL, LONGEST = 10, 72
#: In seconds. Each offer pings the others.
_BETWEEN_OFFERS = 60


def _players(tx: Transaction) -> set[int]:
    """Those with a fighter standing, of whom the caller must be one."""
    mine = tx.my_seats()
    tx.must_be_under_way()
    if tx.duel.status == "frozen":
        refuse("duel-is-frozen")
    players = {seat.user for seat in tx.seemingly_in_fight() if seat.user}
    return players if tx.caller.user in players else refuse("not-in-the-fight", who=mine[0].id)


def _on_offer(tx: Transaction) -> Pause | None:
    """An offer lasts as long as the pause would have."""
    offer = tx.duel.pause_offer
    return offer if offer and tx.now < offer.until else None


def propose(tx: Transaction, hours: int | None) -> str:
    """Offers a pause, or agrees to the one on offer if it is as long. Returns the key of the reply."""
    players, offer, user = _players(tx), _on_offer(tx), tx.caller.user
    if offer and hours in (None, offer.hours):
        return agree(tx)
    if offer and offer.agreed == [user] and tx.now < offer.at + _BETWEEN_OFFERS:
        refuse("pause-was-just-offered")
    offer = tx.duel.pause_offer = Pause(tx.now, hours or USUAL, [user])
    if players <= {user}:
        return _begin(tx, offer)
    tx.post(night.offer(tx.snapshot(), offer, sorted(players - {user})), asks=settling.PAUSE)
    return "pause-offered"


def agree(tx: Transaction, offered_at: int | None = None) -> str:
    players, offer, user = _players(tx), _on_offer(tx), tx.caller.user
    if offer is None or offered_at not in (None, int(offer.at)):
        refuse("no-pause-on-offer")
    offer.agreed = sorted({*offer.agreed, user})
    return _begin(tx, offer) if players <= set(offer.agreed) else "pause-waits-for-others"


def _begin(tx: Transaction, offer: Pause) -> str:
    duel = tx.duel
    duel.pause_offer, duel.pause = None, Pause(tx.now, offer.hours)
    tx.note("paused", detail={"hours": offer.hours})
    tx.story.append(say("duel-paused", when=timestamp(duel.pause.until, "f")))
    return "done"


def turn_down(tx: Transaction, offered_at: int) -> None:
    _players(tx)
    offer = _on_offer(tx)
    if offer is None or offered_at != int(offer.at):
        refuse("no-pause-on-offer")
    tx.duel.pause_offer = None


async def resume(tx: Transaction) -> str:
    """Lifts a freeze or, with none, asks to end a pause."""
    if tx.duel.status == "running" and tx.duel.pause_left(tx.now):
        return _wake(tx)
    await pauses.resume(tx)
    return "done"


def _wake(tx: Transaction) -> str:
    """Asks to end the pause early, which takes everyone too."""
    players, pause = _players(tx), tx.duel.pause
    assert pause is not None
    pause.agreed = sorted({*pause.agreed, tx.caller.user})
    if not players <= set(pause.agreed):
        return "pause-ends-when-all-agree"
    tx.duel.pause = None
    tx.note("paused", detail={"hours": 0})
    tx.story.append(say("pause-ends-early"))
    return "done"
