"""How players end a fight themselves: surrender and truce."""

from bot.cards import board
from bot.duels import settling, steps
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Speech
from rules.core.rulings import End, Remove
from rules.core.state import Ending


def surrender(tx: Transaction, fighter: str = "", text: str = "") -> None:
    """Yields one of the caller's fighters, or with none named all of them."""
    mine = tx.my_seats()
    _must_know_how_it_stands(tx)
    if fighter and tx.seat_named(fighter) not in mine:
        refuse("not-your-fighter", who=tx.seat_named(fighter).id)
    leaving = [seat for seat in ([tx.seat_named(fighter)] if fighter else mine) if seat in tx.in_fight()]
    if not leaving:
        refuse("not-in-the-fight", who=mine[0].id)
    _must_have_an_opponent(tx)
    if text:
        tx.story.append(Speech(leaving[0].id, tx.caller.name, text, tx.duel.entries + 1))
    for seat in leaving:
        if tx.state.ending is None and _is_contested(tx):
            steps.rule(tx, Remove(seat.id, "surrendered"), text=text if seat is leaving[0] else "")


def _must_know_how_it_stands(tx: Transaction) -> None:
    """Behind a curtain the fight may be won already, and any other answer would tell who has fallen."""
    tx.must_be_under_way()
    if tx.duel.curtain:
        refuse("round-is-untold")


def _is_contested(tx: Transaction) -> bool:
    return len({seat.side for seat in tx.in_fight()}) > 1


def _must_have_an_opponent(tx: Transaction) -> None:
    """The last side standing may still wait for a blow to land. Yielding then would throw away a fight that is won."""
    if not _is_contested(tx):
        refuse("no-opponent-left")


def truce(tx: Transaction, *, must_be_offered: bool = False) -> None:
    """Offers a truce or agrees to one. It holds once everyone still standing has; any move withdraws it."""
    duel, user = tx.duel, tx.caller.user
    mine = tx.my_seats()
    _must_know_how_it_stands(tx)
    if must_be_offered and not duel.truce:
        refuse("no-truce-on-offer")
    if user in duel.truce:
        refuse("truce-already-offered")
    if not any(seat in tx.in_fight() for seat in mine):
        refuse("not-in-the-fight", who=mine[0].id)
    _must_have_an_opponent(tx)
    if not duel.sparring and any(seat.npc for seat in tx.in_fight()):
        refuse("truce-with-npcs")
    duel.truce.append(user)
    waiting = sorted({seat.user for seat in tx.in_fight() if seat.user} - set(duel.truce))
    if not waiting:
        steps.rule(tx, End(Ending(None, "truce")))
        return
    tx.note("truce_offered", fighter=mine[0].id)
    tx.post(board.truce_offer(tx.snapshot(), mine[0].id, waiting), asks=settling.TRUCE)


def refuse_truce(tx: Transaction) -> None:
    """Says no to the truce on offer, or takes back one's own word."""
    mine = tx.my_seats()
    if not tx.duel.truce:
        refuse("no-truce-on-offer")
    if not any(seat in tx.seemingly_in_fight() for seat in mine):
        refuse("not-in-the-fight", who=mine[0].id)
    tx.duel.truce, tx.outbox.truce_refused = [], True
