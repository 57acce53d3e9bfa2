"""What happened in a step. Every event is public: a secret stays in the state until it is told."""

from typing import Final

from msgspec import Struct

from rules.core.phrases import Phrase
from rules.core.rolls import Rolled

#: The key of an event that is never worded: it marks where a fighter's sealed prose belongs.
REVEALED: Final = "revealed"


class Strike(Struct, omit_defaults=True):
    """The outcome of one attack or attempt: the stop at which a Fato may hold it or overrule it."""

    by: str
    at: str
    #: The two numbers compared.
    attack: int
    against: int
    hit: bool
    #: Why it hit or missed, as a Fato would say it.
    reason: Phrase
    working: tuple[Rolled, ...] = ()
    #: Filled in by the engine, from the rule set's `harm`.
    damage: int = 0
    overruled: bool = False
    #: The move, if this is an attempt and no attack. Then `at` is `by`, and `hit` says whether it succeeds.
    attempt: str = ""


class Event(Struct, frozen=True, omit_defaults=True):
    phrase: Phrase
    working: tuple[Rolled, ...] = ()
    #: Set on an outcome, whose working is the strike's.
    strike: Strike | None = None

    @property
    def blow(self) -> Strike | None:
        """The outcome, if it is an attack's."""
        return None if self.strike is None or self.strike.attempt else self.strike

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        return self.strike.working if self.strike else self.working
