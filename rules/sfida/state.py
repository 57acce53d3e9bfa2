"""What a fight remembers between two steps."""

from typing import Literal

from msgspec import Struct, field

from rules.core import attempts
from rules.core.crossroads import Spot
from rules.core.fight import BaseFight
from rules.core.moves import Answer
from rules.core.state import BaseFighter, BaseState
from rules.sfida.sheet import Options, Sheet
from rules.sfida.values import Values

#: A knock-down is a melee attack that also tries to floor its target.
Blow = Literal["melee", "ranged", "knock_down", "trample"]
#: How far a fighter's slot has got.
Stage = Literal["to_come", "attack", "redeclare", "bonus", "over"]


class Declaration(Struct, frozen=True, omit_defaults=True, gc=False):
    """A whole turn's actions: the main one, the metres of the secondary, and the bonus trample."""

    action: str
    target: str = ""
    metres: float = 0
    trample: bool = False
    knock_down: bool = False
    #: What the attack is made with, if not the weapon in hand.
    weapon: str = ""
    #: Who is trampled, if not the target.
    underfoot: str = ""

    @classmethod
    def of(cls, answer: Answer) -> "Declaration":
        if answer.move in ("wait", *attempts.KEYS):
            return cls(answer.move)
        knock_down = answer.move == "attack" and answer.flag("knock_down")
        return cls(answer.move, answer.choice("target"), answer.number("metres"), answer.flag("trample"), knock_down)


WAIT = Declaration("wait")


class Turn(Struct, omit_defaults=True, gc=False):
    """One fighter's part in the combat turn (CT)."""

    #: A secret for as long as the fighter is in `State.sealed`.
    declared: Declaration = WAIT
    stage: Stage = "to_come"
    #: Whether the secondary action and the reaction are spent.
    stepped: bool = False
    reacted: bool = False
    #: Prone since before the turn's first slot.
    grounded: bool = False


class Fighter(BaseFighter[Sheet], kw_only=True):
    #: Whose side's path they stand on, and how many metres down it: see `ground`.
    spot: Spot = Spot()
    #: Metres covered in their latest slot, which is what a shooter has to follow.
    moved: float = 0
    #: The weapon that they last drew, if they have drawn one.
    drawn: str | None = None
    turn: Turn = field(default_factory=Turn)


class State(BaseState[Fighter, Options], kw_only=True):
    declaring: bool = True
    #: The fighters whose slots (CS) are still to run, the current one first.
    slots: list[str] = []
    #: What kind of blow `strike` is.
    blow: Blow = "melee"


Fight = BaseFight[State, Values]
