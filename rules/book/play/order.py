"""The order of turns: by sides, or by a formula whose ties are broken."""

from collections.abc import Sequence
from itertools import chain, groupby, zip_longest

from rules.book.formulas.moment import Formula, Throw
from rules.book.formulas.nodes import ACTOR, DICE, NOTHING
from rules.book.limits import MAX_REROLLS
from rules.book.play.state import Fight, Fighter
from rules.book.play.telling import Play
from rules.core.phrases import say


def settle(fight: Fight) -> None:
    """Sets the order for the round that is beginning. A rolled one stands, unless the file rolls it each round."""
    state, turns = fight.state, fight.values.book.turns
    if isinstance(turns.order, str):
        sides: dict[str, list[str]] = {fighter.side: [] for fighter in state.fighters.values()}
        for fighter in state.standing():
            sides[fighter.side].append(fighter.id)
        ranks = zip_longest(*sides.values()) if turns.order == "alternating" else sides.values()
        state.order = [each for each in chain.from_iterable(ranks) if each]
    elif turns.each_round or not state.order:
        again = [turns.order] * MAX_REROLLS if DICE in turns.order.node.reads else []
        with Play(fight, state.standing()[0]) as at:
            order = [each.id for each in _ranked(at, state.standing(), [turns.order, *turns.ties, *again])]
            order.sort(key=lambda each: not (state.round == 1 and state.fighters[each].opens))
            if order != state.order or again:
                at.tell(say("book-order", who=tuple(order)))
            state.order = order


def _ranked(at: Play, fighters: list[Fighter], formulas: Sequence[Formula]) -> list[Fighter]:
    """Those still tied after the last formula stay in the order in which they entered."""
    if len(fighters) < 2 or not formulas or at.is_spent:
        return fighters
    bonus = at.book.bonuses.order_roll if formulas[0] is at.book.turns.order else NOTHING
    totals = {}
    for fighter in fighters:
        at.fighters = [fighter, fighter]
        totals[fighter.id] = at.total(Throw(formulas[0], ACTOR, "initiative", "order", bonus))
    groups = groupby(sorted(fighters, key=lambda each: -totals[each.id]), lambda each: totals[each.id])
    return [each for _, tied in groups for each in _ranked(at, list(tied), formulas[1:])]
