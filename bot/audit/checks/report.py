"""What a verifier finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.phrases import Argument, Phrase, say
from rules.core.referee import Referee
from rules.core.rolls import Rolled

#: What text that is not shaped like an entry, or a state that no fight could reach, can raise.
MISSHAPEN = (ValueError, TypeError, ArithmeticError, LookupError, AttributeError, AssertionError, RuntimeError)


class Difference(NamedTuple):
    """A problem in words. `parts` fill the arguments of its message, each worded by itself."""

    problem: Phrase
    parts: Mapping[str, Phrase | Rolled] = {}


class Fault(Exception):
    """The first thing that is wrong. Entry 0 stands for the log as a whole."""

    def __init__(self, entry: int, difference: Difference, *, telling: bool = False) -> None:
        super().__init__(entry, difference)
        self.entry = entry
        self.difference = difference
        self.problem = difference.problem
        #: Its words may give away something that was sealed or hidden.
        self.telling = telling


def fault(entry: int, key: str, /, **args: Argument) -> Fault:
    return Fault(entry, Difference(say(key, **args)))


class Gap(NamedTuple):
    """A seal whose content is not in the export."""

    entry: int
    role: str
    #: The entry that journalled its erasure; 0 if it is withheld, and past the last if the log stops short of it.
    erased_at: int = 0


class Unconfirmed(NamedTuple):
    """An entry of an older revision that today's rules would not write, and the corrections that may be why."""

    fault: Fault
    corrections: tuple[str, ...]


@dataclass
class Report:
    entries: int
    head: str
    strict: bool = False
    fault: Fault | None = None
    dice: int = 0
    totals: int = 0
    #: The steps that came out the same when they were replayed.
    replayed: int = 0
    #: Every secret is revealed, so every die was checked.
    finished: bool = False
    #: The entry that has the posted head, if one was given.
    confirmed: int | None = None
    gaps: list[Gap] = field(default_factory=list)
    #: The steps that could not be replayed, since a part of them is withheld.
    unchecked: list[int] = field(default_factory=list)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    #: Each move that was made again with new dice after an undo, by the entry that it had been.
    rolled_afresh: dict[int, int] = field(default_factory=dict)
    #: The rules that the log says it was fought under, and its names by id.
    referee: Referee | None = None
    names: dict[str, str] = field(default_factory=dict)

    def doubt(self, found: Fault, corrections: tuple[str, ...]) -> None:
        """Lists a difference that a correction may explain, and raises any other."""
        if corrections:
            self.unconfirmed.append(Unconfirmed(found, corrections))
        if self.strict or not corrections:
            raise found
