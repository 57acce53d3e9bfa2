"""What a fight remembers from one stop to the next."""

from typing import Final, Literal

from msgspec import Struct

from rules.bannoch.sheet import NONE, Options, Sheet
from rules.bannoch.values import Values
from rules.core.fight import BaseFight
from rules.core.state import BaseFighter, BaseState

Hand = Literal["main", "off"]
HANDS: Final[tuple[Hand, ...]] = ("main", "off")
NEUTRAL: Final = "neutral"


class Fighter(BaseFighter[Sheet], kw_only=True):
    posta: str = NEUTRAL
    #: The hands whose weapon is still to be drawn.
    sheathed: tuple[Hand, ...] = ()
    #: Metres along the line on which everyone stands.
    position: int = 0
    #: Movement points (PM) spent in this attack round.
    points_spent: int = 0
    #: What the last attack round was spent on, as far as it matters to a shot.
    moved: bool = False
    aiming_at: str = ""
    mount_damage: int = 0
    #: Who has them in a hold. Empty too for one that the Fato gave.
    held_by: str = ""


class Blow(Struct, omit_defaults=True):
    """One hand's attack, from when it is declared until its outcome stands."""

    by: str
    at: str
    hand: Hand
    weapon: str
    support: str = NONE
    at_mount: bool = False
    #: Its weapon takes an unarmed target by surprise.
    on_unarmed: bool = False
    grapple: bool = False
    #: Its maker was in a hold when they declared it.
    held: bool = False
    shot: bool = False
    aimed: bool = False
    moving: bool = False
    #: The defending move, or `threshold` for an NPC who has one. Empty until it is declared.
    defence: str = ""


class State(BaseState[Fighter, Options], kw_only=True):
    #: The side whose attack round it is, and those on it who have yet to declare.
    attacking: str = ""
    to_act: list[str] = []
    #: This round's unresolved blows: attackers as listed, main hand first.
    blows: list[Blow] = []
    #: The blow that `strike` is the outcome of.
    landing: Blow | None = None
    #: The riders who have tested this round, and whether they failed.
    unsteady: dict[str, bool] = {}
    #: The fight's first attack has been rolled.
    joined: bool = False


Fight = BaseFight[State, Values]
