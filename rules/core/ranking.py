"""An order decided by rolls, in which those who tie roll again among themselves."""

from collections.abc import Callable, Mapping
from itertools import groupby

from rules.core.rolls import Rolled


def ranked(
    ranks: Mapping[str, tuple[int, ...]], roll_again: Callable[[str], Rolled], working: list[Rolled]
) -> list[str]:
    """Fighters' ids, the highest rank first. The rolls that break ties are added to `working`."""
    order: list[str] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        tied = list(group)
        if len(tied) > 1:
            again = {each: roll_again(each) for each in tied}
            working += again.values()
            tied = ranked({each: (rolled.total,) for each, rolled in again.items()}, roll_again, working)
        order += tied
    return order
