"""Finds the rolls in a journal's events and states, and holds them against its dice. It knows no rule set."""

from collections.abc import Iterable, Iterator

import msgspec

from bot.journal.dice import Die
from rules.core.rolls import Rolled, total_of, worth

#: Which dice a roll shows: its roller, purpose, sides and faces.
Throw = tuple[str, str, int, tuple[int, ...]]


def rolls_in(tree: object) -> Iterator[Rolled]:
    """Every roll anywhere in decoded JSON."""
    if isinstance(tree, dict) and tree.keys() == {"roll", "faces", "total"}:
        yield msgspec.convert(tree, Rolled)
    elif isinstance(tree, dict | list):
        for inner in tree.values() if isinstance(tree, dict) else tree:
            if isinstance(inner, dict | list):
                yield from rolls_in(inner)


def throw_of(rolled: Rolled) -> Throw:
    return rolled.roll.by, rolled.roll.purpose, rolled.roll.sides, rolled.faces


def drawn(throw: Throw, dice: Iterable[Die]) -> Iterator[list[Die]]:
    """Each run of these dice, one after another, that shows the throw's faces."""
    roller, purpose, sides, faces = throw
    theirs = [die for die in dice if (die.roller, die.purpose) == (roller, purpose)]
    for start in range(len(theirs) - len(faces) + 1):
        run = theirs[start : start + len(faces)]
        if all((die.sides, die.face) == (sides, face) for die, face in zip(run, faces, strict=True)):
            yield run


def adds_up(rolled: Rolled) -> bool:
    """Whether it has as many dice as it should, and its total follows from them and its terms."""
    roll, faces = rolled.roll, rolled.faces
    if len(faces) != roll.count + min(faces.count(roll.sides), roll.explode):
        return False
    return rolled.total == total_of(roll, worth(roll, faces) if faces else 0)
