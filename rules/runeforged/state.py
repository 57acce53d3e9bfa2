"""What is saved of a fight."""

from typing import Literal

from msgspec import Struct

from rules.core.crossroads import Spot
from rules.core.fight import BaseFight
from rules.core.state import BaseFighter, BaseState
from rules.runeforged.sheet import NONE, Options, Sheet
from rules.runeforged.values import Values


class Fighter(BaseFighter[Sheet], kw_only=True):
    initiative: int = 0
    #: Left to spend, on their own turn or on reactions.
    actions: int = 0
    #: The weapon that they have changed to, if not the sheet's own.
    drawn: str | None = None
    #: Health lost since the last wound filled it again.
    lost: int = 0
    #: Where they stand: see `ground`.
    spot: Spot = Spot()

    @property
    def wielded(self) -> str:
        return self.drawn or self.sheet.weapon

    def level(self, condition: str) -> int:
        return self.conditions.get(condition, 0)


class Attack(Struct, omit_defaults=True):
    """An attack, from its declaration until its outcome takes effect."""

    by: str
    at: str
    aim: str = NONE
    #: The equipped weapon that makes it; if empty, the one in the main hand.
    weapon: str = ""
    #: It is itself a counterattack.
    counter: bool = False
    reaction: str = "take"
    #: The counterattack that the target has declared in answer, if it is aimed or not the main hand's.
    riposte: "Attack | None" = None
    #: Known once it is rolled: it is a critical if it hits, and the parry won.
    critical: bool = False
    parried: bool = False


class Turn(Struct, omit_defaults=True):
    fighter: str
    #: `fresh` until its first action, and `over` once it is given up or cut short.
    stage: Literal["fresh", "under_way", "over"] = "fresh"
    #: Conditions that came too late to run their course in this turn.
    carried_over: list[str] = []


class State(BaseState[Fighter, Options], kw_only=True):
    #: Everyone by initiative, and the place in it of the turn that began last.
    order: list[str] = []
    place: int = -1
    turn: Turn | None = None
    attack: Attack | None = None
    #: Counts the answers given, to tell each question from the last.
    answers: int = 0


Fight = BaseFight[State, Values]
