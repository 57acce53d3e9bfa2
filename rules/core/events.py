"""What happened in a step. Every event is public: a secret stays in the state until it is told."""

from typing import Final

from msgspec import Struct

from rules.core.phrases import Phrase
from rules.core.rolls import Rolled

#: The key of an event that is never worded: it marks where a fighter's sealed prose belongs.
REVEALED: Final = "revealed"


class Strike(Struct, omit_defaults=True):
    """One attack's outcome: the stop at which a Fato may hold it or overrule it."""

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


class Event(Struct, frozen=True, omit_defaults=True):
    phrase: Phrase
    working: tuple[Rolled, ...] = ()
    #: Set on an attack's outcome, whose working is the strike's.
    strike: Strike | None = None

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        return self.strike.working if self.strike else self.working
