"""Priority holds between pairs of enemies, and a round is played in an order that keeps those pairs.

The state stores that order, and the few pairs that it cannot keep because they form a ring.
"""

from collections.abc import Collection, Iterable
from itertools import combinations

from rules.myst.state import Fighter, State

#: The first has priority over the second.
Pair = tuple[str, str]


def is_open(state: State, one: Fighter, other: Fighter) -> bool:
    """Whether priority between two enemies is still to be won, so that an attack has its weapon's reach."""
    return state.first_round or one.clear or other.clear


def held(state: State) -> set[Pair]:
    """Every pair of enemies between whom priority is settled."""
    settled = [state.fighters[each] for each in state.priority if not state.fighters[each].clear]
    in_order = {(one.id, other.id) for one, other in combinations(settled, 2) if one.side != other.side}
    return with_wins(in_order, (pair for pair in state.upsets if pair[::-1] in in_order))


def with_wins(pairs: set[Pair], wins: Iterable[Pair]) -> set[Pair]:
    """Each win in turn changes priority between its two fighters alone."""
    changed = set(pairs)
    for winner, loser in wins:
        changed.discard((loser, winner))
        changed.add((winner, loser))
    return changed


def arrange(state: State, wished: list[str], pairs: set[Pair], firm: Collection[Pair]) -> None:
    """Sets the order nearest to `wished` that keeps every pair. A ring gives way at a pair that is not `firm`."""
    ahead: dict[str, set[str]] = {each: set() for each in wished}
    for winner, loser in pairs:
        ahead[loser].add(winner)
    waiting, state.priority, state.upsets = wished.copy(), [], []
    while waiting:
        free = next((each for each in waiting if ahead[each].isdisjoint(waiting)), None)
        if free is None:
            loose = (each for each in waiting if not any((other, each) in firm for other in waiting))
            free = next(loose, waiting[0])
            state.upsets += [(other, free) for other in waiting if other in ahead[free]]
        waiting.remove(free)
        state.priority.append(free)


def to_the_back(state: State, last: list[str]) -> None:
    """These lose priority to everyone else, and go in the order given."""
    if last:
        state.priority = [each for each in state.priority if each not in last] + last
        state.upsets = [pair for pair in state.upsets if pair[0] not in last and pair[1] not in last]
