"""What a fight under a rulebook file remembers from one stop to the next."""

from typing import Any, ClassVar

from msgspec import Struct

from rules.book.formulas.glossary import NONE
from rules.book.formulas.moment import Facts
from rules.book.model import Book
from rules.core.fight import BaseFight
from rules.core.state import BaseFighter, BaseState, BaseValues


class Values(BaseValues[Any], frozen=True, kw_only=True):
    """Each file has its own subclass, through which the rules find their book."""

    book: ClassVar[Book]


class Used(Struct, frozen=True, array_like=True):
    """How often a move or a defence has been made: in all, and in the last round in which it was."""

    times: int = 0
    round: int = 0
    in_round: int = 0


class Fighter(BaseFighter[Any], kw_only=True):
    #: What each pool but health has lost since the start.
    spent: dict[str, int] = {}
    #: The turns left to each condition that has a duration.
    timers: dict[str, int] = {}
    used: dict[str, Used] = {}
    last_move: str = NONE
    last_defence: str = NONE


class Blow(Struct, omit_defaults=True):
    """A move's effect on one target, from when it is aimed until its outcome stands."""

    by: str
    at: str
    move: str
    facts: Facts
    #: The target has still to choose, and what they chose.
    asks: bool = False
    defence: str = ""
    #: The Fato's, for a move that waits for one.
    verdict: str = ""


class Act(Struct, omit_defaults=True):
    """A move under way."""

    by: str
    move: str
    targets: list[str]
    facts: Facts
    #: How many blows it has at each target, once it has begun, and how many of them it has aimed.
    count: int | None = None
    aimed: int = 0
    blows: list[Blow] = []


class State(BaseState[Fighter, Any], kw_only=True):
    #: The order of turns, and those whose turn in this round is still to come.
    order: list[str] = []
    to_act: list[str] = []
    #: Whose turn it is; their actions left and made, their free moves made, and the conditions gained meanwhile.
    turn: str = ""
    actions_left: int = 0
    acted: bool = False
    free_moves: list[str] = []
    fresh: list[str] = []
    #: The move under way, then those that effects have set off, and how many there have been in this turn.
    acts: list[Act] = []
    follow_ups: int = 0
    #: The blow that `strike` is the outcome of.
    landing: Blow | None = None
    #: Counts the moves and blows, so that each question differs from the last.
    serial: int = 0
    #: The steps worked out since anyone last chose anything.
    effort: int = 0


Fight = BaseFight[State, Values]
