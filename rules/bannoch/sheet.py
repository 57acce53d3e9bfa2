"""A character's sheet, and a duel's terms."""

from typing import Annotated, Final, Literal

from rules.core.schema import NPC_ONLY, between, row_of, score
from rules.core.state import BaseOptions, BaseSheet

#: An empty hand, no armour, no mount or no support.
NONE: Final = "none"

Score = Annotated[int, score(1, 10)]
Held = Annotated[str, row_of("weapons", also=(NONE,))]
Threshold = Annotated[int, between(0, 10), NPC_ONLY]


class Sheet(BaseSheet, frozen=True):
    mastery: Score = 4
    strength: Score = 4
    dexterity: Score = 4
    endurance: Score = 4
    aim: Score = 4
    perception: Score = 4
    weapon: Held = "sword"
    off_hand: Held = NONE
    armour: Annotated[str, row_of("armours", also=(NONE,))] = NONE
    mount: Annotated[str, row_of("mounts", also=(NONE,))] = NONE
    skills: tuple[Literal["mounted_combat", "joust_master", "psionic"], ...] = ()
    #: The weapons are in hand when the fight begins.
    drawn: bool = True
    #: The successes needed to hit this NPC, and to defend against it. With 0 it rolls like anyone else.
    to_hit: Threshold = 0
    to_defend: Threshold = 0


class Options(BaseOptions, frozen=True):
    #: The challenger's side opens the fight on enemies who do not expect it.
    ambush: bool = False
    #: Metres between the sides; 0 is melee.
    distance: Annotated[int, between(0, 100)] = 0
