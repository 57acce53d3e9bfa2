"""A character's sheet, and the terms of a duel."""

from typing import Annotated, Final, Literal

from rules.core.schema import between, row_of, score
from rules.core.state import BaseOptions, BaseSheet

NONE: Final = "none"

Primary = Annotated[int, score(1, 20)]
Secondary = Annotated[int, score(0, 100)]

PRIMARIES = ("dexterity", "agility", "constitution")
#: Each secondary ability, and the primary that is rolled with it.
PRIMARY_OF = {
    "melee": "dexterity",
    "shooting": "dexterity",
    "throwing": "dexterity",
    "brawling": "dexterity",
    "dodge": "agility",
    "athletics": "agility",
}
ABILITIES = (*PRIMARIES, *PRIMARY_OF)

#: These are found where one fights, so nobody brings a spare.
_MAKESHIFT = ("stone", "improvised")


class Sheet(BaseSheet, frozen=True):
    dexterity: Primary = 10
    agility: Primary = 10
    constitution: Primary = 10
    melee: Secondary = 20
    shooting: Secondary = 20
    throwing: Secondary = 20
    brawling: Secondary = 20
    dodge: Secondary = 20
    strength_bonus: Annotated[int, score(-3, 5)] = 0
    athletics: Secondary = 20
    weapon: Annotated[str, row_of("weapons")] = "sword"
    off_hand: Annotated[str, row_of("shields", "weapons", also=(NONE,), but=_MAKESHIFT)] = NONE
    armour: Annotated[str, row_of("armours", also=(NONE,))] = NONE
    skills: tuple[Literal["shields", "two_weapons", "ambidextrous"], ...] = ()
    left_handed: bool = False
    #: What is not in hand when the fight begins, and can be drawn.
    carried: tuple[Annotated[str, row_of("weapons", "shields", but=(NONE, *_MAKESHIFT))], ...] = ()


class Options(BaseOptions, frozen=True):
    #: Metres between the sides.
    distance: Annotated[int, between(0, 1000)] = 0
    cramped: bool = False
    visibility: Literal["good", "impaired", "poor"] = "good"
    #: Priority is rolled every round, as the book allows for a crowded fight.
    crowd: bool = False
