"""A fighter's sheet and a duel's terms. The chapter gives no figures for either: the defaults are ours."""

from typing import Annotated, Final, Literal

from rules.core.schema import between, row_of, score
from rules.core.state import BaseOptions, BaseSheet

TOP_SPEED: Final = 50
NONE: Final = "none"
UNARMED: Final = "unarmed"

Visibility = Literal["crystal", "normal", "mediocre", "bad", "terrible", "limited", "dark"]
Aiming = Literal["still", "very_slow", "slow", "medium", "sustained", "fast", "rapid"]

Skill = Annotated[int, score(0, 50)]
Bonus = Annotated[int, score(-30, 30)]
QualityLevel = Annotated[int, between(-1, 10)]


class Sheet(BaseSheet, frozen=True):
    melee: Skill = 5
    ranged: Skill = 5
    #: The chapter's MDM and RDM, before armour.
    melee_defence: Bonus = 0
    ranged_defence: Bonus = 0
    initiative: Bonus = 0
    #: Metres in a turn.
    speed: Annotated[int, between(0, TOP_SPEED)] = 6
    health: Annotated[int, score(1, 1000)] = 20
    weapon: Annotated[str, row_of("weapons")] = "sword"
    quality: QualityLevel = 7
    armour: Annotated[str, row_of("armour", also=(NONE,))] = NONE
    #: A second weapon, carried and not in hand.
    spare: Annotated[str, row_of("weapons", also=(NONE,))] = NONE
    spare_quality: QualityLevel = 7


class Options(BaseOptions, frozen=True):
    #: Metres between the sides at the start.
    distance: Annotated[float, between(0, 1000)] = 1
    #: In km/h.
    wind: Annotated[float, between(0, 400)] = 0
    rain: bool = False
    visibility: Visibility = "normal"
    #: With none, the row follows from the target's movement and distance.
    aiming: Aiming | None = None
