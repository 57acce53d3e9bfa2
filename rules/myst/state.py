"""What a fight remembers between two answers."""

from typing import Literal

import msgspec
from msgspec import Struct

from rules.core.crossroads import Spot
from rules.core.fight import BaseFight
from rules.core.rolls import Rolled
from rules.core.state import BaseFighter, BaseState
from rules.myst.sheet import NONE, Options, Sheet
from rules.myst.values import Values

Hand = Literal["main", "off"]


class Declaration(Struct, frozen=True, omit_defaults=True, gc=False):
    """An action and its fields. Someone who has not declared has no action."""

    action: str = ""
    target: str = ""
    aim: str = NONE
    touch: bool = False
    second_weapon: bool = False
    cede: bool = False
    disengage: bool = False
    protect: bool = False
    rounds: int = 1
    #: What an attack is made with, unless the main weapon in its usual way; and whether a melee weapon is thrown.
    weapon: str = ""
    thrown: bool = False
    #: What is drawn or picked up, and whether as a second weapon.
    item: str = ""
    off_hand: bool = False
    #: What another action is rolled with.
    ability: str = "dexterity"
    #: The fighter wants to be asked, when their turn comes, whether to go ahead.
    ask_first: bool = False


class Turn(Struct, omit_defaults=True):
    """One fighter's share of the round in progress."""

    declared: Declaration = Declaration()
    status: Literal["undeclared", "unconfirmed", "confirmed", "final"] = "undeclared"
    changes: int = 0
    #: The roll made for priority, which waits to be used as the action's.
    rolled: Rolled | None = None
    defended: bool = False
    #: The round's one defence with no penalty has been made.
    best_spent: bool = False
    was_hit: bool = False
    #: The hand that took a weapon this round, and so cannot parry with it.
    drawn: Hand | None = None
    #: The fighter was asked, and will not forgo their action.
    goes_ahead: bool = False


class Item(Struct, frozen=True, omit_defaults=True, gc=False):
    """A weapon or a shield that is in nobody's hand."""

    key: str
    damaged: bool = False


class Kit(Struct):
    """What a fighter holds and carries."""

    weapon: str
    off_hand: str
    carried: list[Item]


class Lying(Struct):
    """A weapon on the ground, and the side that threw it."""

    item: Item
    side: str
    spot: Spot


class Fighter(BaseFighter[Sheet]):
    turn: Turn = msgspec.field(default_factory=Turn)
    spot: Spot = Spot()
    #: Damage by location. What a Fato deals directly has none, and is only in the total.
    wounds: dict[str, int] = {}
    #: Rounds still needed by a long action that has begun.
    task: int = 0
    task_ability: str = "dexterity"
    #: Has broken off, and stands just out of the melee.
    clear: bool = False
    #: The enemies that an unaware fighter knows of.
    noticed: list[str] = []
    #: None while it is still as on the sheet.
    kit: Kit | None = None
    #: The part of the damage that has been bandaged already.
    dressed: int = 0


class Blow(Struct, frozen=True):
    rolled: Rolled
    #: Struck with the off-hand weapon.
    second: bool = False


class Exchange(Struct, omit_defaults=True):
    """An attack under way, from its roll to its last blow's outcome."""

    by: str
    at: str
    #: Those whose outcome is still to come, the next one first.
    blows: list[Blow]
    difficulty: Rolled
    #: The blows that have had their outcome, and whether any of them hit.
    judged: list[Blow] = []
    landed: bool = False
    #: Who has still to answer it: an ally with a shield, if any, and then the target.
    asking: list[str] = []
    #: The target's answer, and its roll if it was a parry or a dodge.
    reply: str = "take"
    defence: Rolled | None = None
    #: Each of the target's locations that is behind a shield, and whose shield it is.
    covered: dict[str, str] = {}
    #: Where the next blow strikes, once that is known.
    location: str = ""


class State(BaseState[Fighter, Options], kw_only=True):
    phase: Literal["declaring", "stalled", "acting", "shooting"] = "declaring"
    #: Priority is not settled: nobody has attacked in melee yet, or all of it has been broken off.
    first_round: bool = True
    #: An attack at close quarters was declared this round.
    clashed: bool = False
    #: Those still in the fight, highest priority first.
    priority: list[str] = []
    #: Who has priority over whom against that order, where the pairs form a ring.
    upsets: list[tuple[str, str]] = []
    #: Those who cede this round, in the order in which they said so.
    ceding: list[str] = []
    #: Those whose action is still to come this round, the next one first.
    to_act: list[str] = []
    #: Who got the better of whom this round, in order.
    bested: list[tuple[str, str]] = []
    exchange: Exchange | None = None
    ground: list[Lying] = []


Fight = BaseFight[State, Values]
