"""A field: one thing that a person may fill in, on a move, a sheet, a duel's terms or a house rule."""

import math
import re
from typing import Literal

from msgspec import Struct

Value = str | int | float | bool | tuple[str, ...] | None


class Field(Struct, frozen=True):
    """Worded by `<scope>-<key>`, and each choice by `<key>-<choice>`; both fall back to `name-…`."""

    key: str
    kind: Literal["choice", "many", "flag", "number", "text"]
    default: Value
    choices: tuple[str, ...] = ()
    low: float = 0
    high: float = 0
    whole: bool = True
    pattern: str = ""
    scope: str = "field"
    #: Its choices are fighters' ids.
    fighters: bool = False
    #: Seldom used: a short form may leave it under "More".
    rare: bool = False
    #: Its value stays sealed until the rule set reveals it.
    secret: bool = False
    #: Only a Fato's NPC may have it.
    npc_only: bool = False
    #: Only a person sets it. Simulations and the bot's own fighters leave it at its default.
    by_hand: bool = False
    #: Changing it turns the move into another that is on offer, so random play leaves it alone.
    restates: bool = False
    #: How high an NPC may have it, if that is above `high`.
    npc_high: float = 0

    @property
    def fixed(self) -> bool:
        """Whether there is nothing to choose."""
        if self.kind == "number":
            return self.low == self.high
        return self.kind == "choice" and self.choices == (self.default,)

    def allows(self, value: Value) -> bool:
        if value is None:
            return self.default is None
        match self.kind:
            case "choice":
                return value in self.choices
            case "flag":
                return isinstance(value, bool)
            case "many":
                return isinstance(value, tuple) and len(set(value) & set(self.choices)) == len(value)
            case "text":
                return isinstance(value, str) and re.search(self.pattern, value) is not None
        if isinstance(value, bool) or not isinstance(value, int if self.whole else int | float):
            return False
        return self.low <= value <= self.high and math.isfinite(value)


def choice(key: str, choices: tuple[str, ...], default: str = "", *, rare: bool = False, secret: bool = False) -> Field:
    """One of `choices`; the first unless `default` says otherwise."""
    return Field(key, "choice", default or choices[0], choices, rare=rare, secret=secret)


def fighter_choice(key: str, fighters: tuple[str, ...], *, rare: bool = False) -> Field:
    """One of these fighters, the first by default. A catalogue lists it with none."""
    return Field(key, "choice", fighters[0] if fighters else None, fighters, fighters=True, rare=rare)


def many(key: str, choices: tuple[str, ...], default: tuple[str, ...] = ()) -> Field:
    return Field(key, "many", default, choices)


def flag(key: str, *, rare: bool = False) -> Field:
    return Field(key, "flag", False, rare=rare)


def number(key: str, low: float, high: float, default: float, *, whole: bool = True, rare: bool = False) -> Field:
    return Field(key, "number", default, low=low, high=high, whole=whole, rare=rare)
