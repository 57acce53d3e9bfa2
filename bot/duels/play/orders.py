"""Finds the open decision that an order answers, and the move that it names."""

from collections.abc import Sequence

from bot.errors import refuse
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.text import LABEL_GAP
from rules.core.errors import Ambiguous
from rules.core.moves import FATO, Decision
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.reading import match


class WhichFighter(Ambiguous):
    def __init__(self, fighters: Sequence[str]) -> None:
        super().__init__(say("which-fighter", who=tuple(fighters)))
        self.fighters = fighters


def due_for(loaded: LoadedDuel, user: int) -> list[Decision]:
    return [each for each in loaded.pending if loaded.duel.player_of(each.fighter) == user]


def unasked_for(loaded: LoadedDuel, user: int) -> list[Decision]:
    """What this player's fighters may do out of turn."""
    return [each for each in loaded.referee.out_of_turn(loaded.state) if loaded.duel.player_of(each.fighter) == user]


def must_be_playable(loaded: LoadedDuel) -> None:
    loaded.must_be_under_way()
    if loaded.duel.status == "frozen":
        refuse("duel-is-frozen")


def decision_for(loaded: LoadedDuel, order: Order) -> Decision:
    """The caller's open decision that the order answers, or the reason that there is none."""
    duel, user = loaded.duel, loaded.caller.user
    if user != duel.fato:
        loaded.my_seats()
    must_be_playable(loaded)
    due, unasked = due_for(loaded, user), unasked_for(loaded, user)
    if order.fighter:
        fighter = FATO if order.fighter == FATO else loaded.seat_named(order.fighter).id
        if duel.player_of(fighter) != user:
            refuse("not-your-fighter", who=fighter)
        due, unasked = ([each for each in among if each.fighter == fighter] for among in (due, unasked))
    if not _offering(loaded, due, order) and (unasked := _offering(loaded, unasked, order)):
        return _out_of_turn(loaded, unasked, order)
    if order.seen:
        current = [each for each in due if duel.tickets[each.fighter].opened <= order.seen <= duel.entries]
        if due and not current:
            refuse("button-is-old")
        due = current
    if not due:
        waiting = tuple(duel.tickets)
        refuse("not-your-turn", who=waiting) if waiting else refuse("outcome-is-held")
    if len(due) > 1 or (order.seen and not order.fighter and _shares_a_card(loaded, user)):
        raise WhichFighter([each.fighter for each in due])
    return due[0]


def _offering(loaded: LoadedDuel, decisions: list[Decision], order: Order) -> list[Decision]:
    """Those that have the move which the order names."""
    typed = fold(order.action.partition(LABEL_GAP)[0].strip(" []"))
    return [each for each in decisions if any(typed in loaded.reader.spellings("move", m.key) for m in each.moves)]


def _out_of_turn(loaded: LoadedDuel, offers: list[Decision], order: Order) -> Decision:
    """No question stays open for such a move, so its form is good only until the fight's next step."""
    if 0 < order.seen < loaded.duel.last_step:
        refuse("button-is-old")
    if len(offers) > 1:
        raise WhichFighter([each.fighter for each in offers])
    return offers[0]


def _shares_a_card(loaded: LoadedDuel, user: int) -> bool:
    """Whether a second tap on the same button could answer for another of this player's fighters."""
    mine = [seat for seat in loaded.in_fight() if loaded.duel.player_of(seat.id) == user]
    return len(mine) > 1 and any(each.sealed or len(loaded.pending) > 1 for each in loaded.pending)


def move_named(loaded: LoadedDuel, text: str, decision: Decision | None) -> str:
    """A move by its key, its name or its label. A name that two moves share means the one on offer."""
    typed = text.partition(LABEL_GAP)[0].strip(" []")
    offered = {each.key: loaded.reader.spellings("move", each.key) for each in decision.moves} if decision else {}
    return match(typed, offered) or loaded.reader.key(typed, "move", loaded.referee.catalogue)
