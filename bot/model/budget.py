"""A server's budget of points for the sheets of one rule set."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from rules.core.fields import Field


class Budget(Struct, frozen=True, omit_defaults=True):
    points: int
    #: The price of each point of a score, or of a yes, by the field's key. See `price_of` for those left out.
    scores: dict[str, float] = {}
    #: The price of a weapon, a skill or any other choice, by its key, wherever on the sheet it is held.
    gear: dict[str, float] = {}
    #: The PX for a finished duel.
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def price_of(self, field: Field) -> float:
        """Until the server says otherwise, a point of a score costs one and all else is free."""
        return self.scores.get(field.key, 1 if field.kind == "number" else 0)

    def cost(self, fields: Iterable[Field], sheet: Mapping[str, Any]) -> int:
        """What a sheet comes to, rounded up."""
        parts = (self._part(each, sheet.get(each.key, each.default)) for each in fields if not each.npc_only)
        return math.ceil(round(sum(parts), 6))

    def _part(self, field: Field, value: Any) -> float:
        if isinstance(value, int | float):
            return value * self.price_of(field)
        return sum(self.gear.get(each, 0) for each in ([value] if isinstance(value, str) else value or ()))

    def px_for(self, outcome: str) -> int:
        return {"won": self.won, "drawn": self.drawn, "lost": self.lost}.get(outcome, 0)


class Purse(NamedTuple):
    """What one sheet costs, and what its character has to pay with."""

    spent: int
    points: int
    px: int

    @property
    def left(self) -> int:
        return self.points + self.px - self.spent
