"""The revisions of the rules, and the corrections that set them apart.

A journal records the revision that resolved each step. A change that makes any recorded step resolve differently
raises `REVISION`, and adds a `Correction` that knows such a step when it sees one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.core.events import Event, Strike
from rules.core.moves import Answer, Decision
from rules.core.rolls import Rolled
from rules.core.rulings import Ruling
from rules.core.state import BaseState

#: 0 stands for release 0.1.0, which recorded none.
REVISION = 1

StateT = TypeVar("StateT", bound=BaseState[Any, Any])


@dataclass(frozen=True)
class Account(Generic[StateT]):
    """What a step came to, by one telling."""

    state: StateT
    events: list[Event]

    @property
    def strikes(self) -> list[Strike]:
        """Its outcomes, with the one that is left waiting."""
        return [each for each in (*(event.strike for event in self.events), self.state.strike) if each]

    @property
    def rolls(self) -> Iterator[Rolled]:
        yield from (rolled for event in self.events for rolled in event.rolls)
        yield from self.state.strike.working if self.state.strike else ()

    @property
    def harm(self) -> list[tuple[int, int]]:
        return [(each.damage, each.hits) for each in self.state.fighters.values()]

    def tells(self, *starts: str) -> bool:
        return any(event.phrase.key.startswith(starts) for event in self.events)


@dataclass(frozen=True)
class Mismatch(Generic[StateT]):
    """A step that a log and today's rules tell differently."""

    #: For a fight's opening, the state that it logged.
    before: StateT
    given: Answer | Ruling | None
    logged: Account[StateT]
    #: None if today's rules refuse the step.
    today: Account[StateT] | None
    #: What today's rules ask next, and the duel's values.
    asks: Sequence[Decision]
    values: Any

    @property
    def move(self) -> str:
        return self.given.move if isinstance(self.given, Answer) else ""

    @property
    def same_blows(self) -> bool:
        """Whether they agree on every outcome, and on the harm that everyone has taken."""
        today = self.today
        return today is not None and (today.strikes, today.harm) == (self.logged.strikes, self.logged.harm)

    @property
    def stops_sooner(self) -> bool:
        """Whether today's rules tell the same as the log as far as they go, and then stop at a question."""
        told = self.today.events if self.today else []
        return bool(self.asks) and told == self.logged.events[: len(told)]

    def has_term(self, key: str) -> bool:
        """Whether a roll has this term under today's rules."""
        rolls = self.today.rolls if self.today else ()
        return any(term.key == key for each in rolls for term in (*each.roll.terms, *each.roll.pool))


@dataclass(frozen=True)
class Correction(Generic[StateT]):
    """A change that makes older steps resolve differently. Worded by `correction-<key>`."""

    key: str
    #: The first revision that has it.
    revision: int
    #: Whether it could be the cause. A forger gets away with whatever this lets through, so it must be narrow.
    explains: Callable[[Mismatch[StateT]], bool]


def fill_in_counts(logged: BaseState[Any, Any], today: BaseState[Any, Any]) -> None:
    """Gives a state of revision 0 the counts that it did not keep, so that their absence is no difference."""
    logged.turns = logged.turns or today.turns
    logged.attempts_made = logged.attempts_made or today.attempts_made
    for key in logged.fighters.keys() & today.fighters.keys():
        logged.fighters[key].old_damage = logged.fighters[key].old_damage or today.fighters[key].old_damage
