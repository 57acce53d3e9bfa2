"""The shape and bounds of the figures in `data/`."""

from typing import Annotated, Literal

from msgspec import Struct

from rules.core.schema import OPEN, DiceText, between
from rules.core.state import BaseValues
from rules.runeforged.sheet import MOST_MOVEMENT, Attribute, Sheet

Small = Annotated[int, between(1, 10)]
Sides = Annotated[int, between(2, 100)]
Difficulty = Annotated[int, between(0, 40)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    damage: DiceText = "1d6"
    attribute: Attribute = "strength"
    reach: Annotated[float, between(0.5, 200)] = 1.5
    ranged: bool = False
    two_handed: bool = False
    #: Fists and claws: they strike in melee, but are no weapon to parry with.
    natural: bool = False


class Protection(Struct, frozen=True, forbid_unknown_fields=True):
    """A suit of armour or a shield."""

    bonus: Annotated[int, between(0, 10)] = 0
    #: Metres of movement lost.
    burden: Annotated[float, between(0, 6)] = 0


class BodyPart(Struct, frozen=True, forbid_unknown_fields=True):
    #: Added to the armour class.
    modifier: Annotated[int, between(0, 20)] = 2
    effect: Literal["bleeding", "weakened", "immobilised", "stunned", "prone"] = "bleeding"
    level: Small = 1


class Flight(Struct, frozen=True, forbid_unknown_fields=True):
    chased: Difficulty
    clear: Difficulty


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    die: Sides
    critical_over: Difficulty
    critical_times: Small
    resist_divides: Small

    actions: Small
    base_health: Annotated[int, between(6, 100)]
    death_die: Sides
    threshold_dice: Small
    mortal_actions: Small
    stun_per_action: Small
    weakened_metres: Small
    counter_reach: Annotated[float, between(0, 10)]

    base_armour_class: Annotated[int, between(0, 30)]
    base_movement: Annotated[float, between(0, MOST_MOVEMENT)]
    room: Annotated[float, between(0, 500)]
    save_difficulty: Difficulty
    test_difficulty: Difficulty
    flight: Flight
    effects_stack: bool
    react_to_counters: bool
    parry_missiles: bool
    counter_needs_skill: bool

    body_parts: Annotated[dict[str, BodyPart], OPEN]
    weapons: Annotated[dict[str, Weapon], OPEN]
    shields: Annotated[dict[str, Protection], OPEN]
    armours: Annotated[dict[str, Protection], OPEN]
