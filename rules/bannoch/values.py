"""The shape and bounds of the figures in `data/`, where each is marked book, site or house."""

from typing import Annotated, Literal

from msgspec import Struct

from rules.bannoch.sheet import Sheet
from rules.core.schema import OPEN, between
from rules.core.state import BaseValues

Shift = Annotated[int, between(-10, 10)]
Amount = Annotated[int, between(0, 30)]
Metres = Annotated[int, between(1, 50)]


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Weapon(Row, frozen=True):
    category: Literal["one_handed", "light", "shield", "firearm", "thrown", "two_handed"] = "one_handed"
    damage: Amount = 3
    damage_type: Literal["cutting", "piercing", "blunt"] = "cutting"
    #: Useful range in metres. A weapon that has one is shot or thrown, and neither strikes nor parries.
    range: Annotated[int, between(0, 200)] = 0
    #: Usable in the moment that it is drawn.
    instant: bool = False
    adds_strength: bool = True


class OffHand(Row, frozen=True):
    """A category that the off hand may hold."""

    mastery: Shift = 0


class Armour(Row, frozen=True):
    protection: Amount = 0
    covers_arms: bool = False
    dexterity: Shift = 0


class Mount(Row, frozen=True):
    health: Annotated[int, between(1, 100)] = 20
    protection: Amount = 0
    walk: Metres = 8
    brisk: Metres = 16


class Posta(Row, frozen=True):
    attack_dice: Shift = 0
    defence_dice: Shift = 0


class Support(Row, frozen=True):
    attack_dice: Shift = 0
    #: Added to the pool of whoever defends against the blow.
    enemy_dice: Shift = 0
    damage: Shift = 0
    #: Added to the face that counts as a success.
    success_shift: Annotated[int, between(-3, 3)] = 0
    in_saddle: bool = False


class Saddle(Row, frozen=True):
    lost_successes: Amount
    damage_to_foot: Amount
    points_to_stand: Amount


class Sudden(Row, frozen=True):
    successes: Amount
    defence_dice: Shift


class Flight(Row, frozen=True):
    """What is added to dexterity."""

    clear: Shift
    riding: Shift


class Shot(Row, frozen=True):
    """What is added to Mira."""

    beyond_range: Shift
    range_step: Metres
    moving: Shift
    unaimed: Shift
    mounted: Shift
    in_melee: Shift


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    success: Annotated[int, between(2, 10)]
    base_health: Annotated[int, between(1, 100)]
    health_per_endurance: Annotated[int, between(0, 10)]
    covered_arms: Amount
    held_dice: Shift
    walk: Metres
    brisk: Metres
    movement_points: Annotated[int, between(2, 8)]
    break_away: bool
    saddle: Saddle
    sudden: Sudden
    shot: Shot
    flight: Flight
    off_hands: dict[str, OffHand]
    poste: Annotated[dict[str, Posta], OPEN]
    supports: Annotated[dict[str, Support], OPEN]
    weapons: Annotated[dict[str, Weapon], OPEN]
    armours: Annotated[dict[str, Armour], OPEN]
    mounts: Annotated[dict[str, Mount], OPEN]


#: The pages of `/rules`, each with the values that it shows.
TOPICS = {
    "rounds": ("success", "quiet_rounds"),
    "poste": ("poste", "supports"),
    "defences": (),
    "damage": ("base_health", "health_per_endurance", "armours"),
    "weapons": ("weapons",),
    "two_weapons": ("off_hands",),
    "bare_hands": ("covered_arms", "held_dice"),
    "training": ("training_hits",),
    "several": (),
    "mounted": ("saddle", "mounts"),
    "sudden": ("sudden",),
    "movement": ("walk", "brisk", "movement_points", "break_away"),
    "shooting": ("shot",),
    "npcs": (),
    "flight": ("flight",),
}
