"""What a Fato, or the table by agreement, can do to a fight from outside its turn order."""

from typing import Any, Literal

from msgspec import Struct

from rules.core.fields import Value
from rules.core.state import Effect, Ending, Exit, Modifier


class Entrant(Struct, frozen=True, omit_defaults=True):
    """Someone about to enter a fight. The sheet's keys and values are the rule set's own."""

    id: str
    side: str
    sheet: dict[str, Any]
    npc: bool = False
    hidden: bool = False
    conditions: dict[str, int] = {}
    #: Wounds carried in from an earlier fight.
    damage: int = 0
    #: See `BaseFighter`.
    own_health: int | None = None
    opens: bool = False


class _Ruling(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Chair(_Ruling, frozen=True):
    """A Fato sits down or leaves, or changes whether outcomes wait for them."""

    present: bool
    hold: bool = False


class Modify(_Ruling, frozen=True):
    modifier: Modifier


class Lift(_Ruling, frozen=True):
    """Takes away all the Fato's modifiers on a fighter."""

    fighter: str


class Condition(_Ruling, frozen=True):
    """Level 0 clears it."""

    fighter: str
    key: str
    level: int


class Circumstance(_Ruling, frozen=True):
    """Changes one of the duel's options. For a distance, `fighter` names who is moved, if not everyone."""

    key: str
    value: Value
    fighter: str | None = None


class Damage(_Ruling, frozen=True):
    """A negative amount heals. It is to health, unless it names another of the rule set's pools."""

    fighter: str
    amount: int
    pool: str = ""


class Trial(_Ruling, frozen=True):
    """A test of one score on a sheet. With no difficulty, the rule set's usual one."""

    fighter: str
    score: str
    difficulty: int | None = None


class Afflict(_Ruling, frozen=True):
    """Gives a condition of the Fato's own for some turns, or with none until it is lifted. 0 turns lifts it."""

    fighter: str
    key: str
    turns: int | None = None
    effects: tuple[Effect, ...] = ()
    #: The id of any modifiers among the effects.
    id: int = 0


Personal = Modify | Lift | Condition | Circumstance | Damage | Trial | Afflict


class Several(_Ruling, frozen=True):
    """Rulings on several fighters in the same instant: the fight cannot end between them."""

    rulings: tuple[Personal, ...]


class Hide(_Ruling, frozen=True):
    """Hides an NPC's sheet from the players, or shows it."""

    fighter: str
    hidden: bool


class Admit(_Ruling, frozen=True):
    entrant: Entrant


class Remove(_Ruling, frozen=True):
    fighter: str
    why: Exit = "removed"


class Publish(_Ruling, frozen=True):
    """Lets the waiting outcome take effect: as it is, or with `hit` or `damage` overruled."""

    hit: bool | None = None
    damage: int | None = None


class Judge(_Ruling, frozen=True):
    """Settles the attempt that waits: outright, or by a test. An empty `score` leaves the test to the rules."""

    verdict: Literal["success", "failure", "test"]
    score: str = ""
    difficulty: int | None = None
    effects: tuple[Effect, ...] = ()
    #: The id of any modifiers among the effects.
    id: int = 0


class End(_Ruling, frozen=True):
    ending: Ending


Ruling = Chair | Personal | Several | Hide | Admit | Remove | Publish | Judge | End
