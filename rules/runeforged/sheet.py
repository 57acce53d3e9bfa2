"""A character's sheet, and the terms of a duel."""

from typing import Annotated, Literal

from rules.core.schema import between, row_of, score
from rules.core.state import BaseOptions, BaseSheet

Attribute = Literal["strength", "precision", "dexterity", "constitution"]
Score = Annotated[int, score(-5, 20)]

NONE = "none"
UNARMED = "unarmed"
MOST_MOVEMENT = 30


class Sheet(BaseSheet, frozen=True):
    strength: Score = 1
    precision: Score = 1
    dexterity: Score = 1
    constitution: Score = 1
    #: These two are worked out from the house's values unless the sheet gives them.
    movement: Annotated[float, between(0, MOST_MOVEMENT)] | None = None
    armour_class: Annotated[int, between(0, 60)] | None = None
    weapon: Annotated[str, row_of("weapons")] = "sword"
    off_hand: Annotated[str, row_of("shields", "weapons", also=(NONE,))] = NONE
    #: A further weapon, carried and not in hand.
    spare: Annotated[str, row_of("weapons", also=(NONE,))] = NONE
    armour: Annotated[str, row_of("armours", also=(NONE,))] = NONE
    skills: tuple[Literal["counterattack"], ...] = ()

    def score(self, attribute: str) -> int:
        value: int = getattr(self, attribute)
        return value


class Options(BaseOptions, frozen=True):
    distance: Annotated[float, between(0, 200)] = 1
    to_the_death: bool = False
