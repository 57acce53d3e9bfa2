"""The shape of the figures and tables in `data/`."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.core.schema import OPEN, DiceText, between
from rules.core.state import BaseValues
from rules.myst.sheet import Sheet

Kind = Literal["melee", "unarmed", "thrown", "shot"]
Part = Literal["head", "chest", "belly", "left_arm", "right_arm", "left_leg", "right_leg"]
Amount = Annotated[int, between(-50, 50)]
Difficulty = Annotated[int, between(0, 200)]
Face = Annotated[int, between(1, 20)]
Margin = Annotated[int, between(1, 100)]
Metres = Annotated[int, between(0, 1000)]
Protection = Annotated[int, between(0, 20)]

_SKILL_OF = {"melee": "melee", "unarmed": "brawling", "thrown": "throwing", "shot": "shooting"}


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Weapon(Row, frozen=True):
    kind: Kind = "melee"
    damage: DiceText = "1d6"
    damage_type: Literal["cut", "blunt", "pierce"] = "cut"
    reach: Annotated[int, between(0, 20)] = 0
    #: Its own bonus to every defence, when it is the main weapon.
    defence: Amount = 0
    two_handed: bool = False
    #: Fit for the off hand.
    light: bool = False
    min_range: Metres = 0
    max_range: Metres = 10
    #: How far a melee weapon can be thrown, if at all.
    throw_range: Metres = 0
    #: Anyone can pick one up. In a melee it is used with brawling.
    improvised: bool = False

    @property
    def throwable(self) -> bool:
        return self.kind == "melee" and self.throw_range > 0

    @property
    def skill(self) -> str:
        """The secondary ability that it is used with."""
        return "brawling" if self.improvised and not self.missile else _SKILL_OF[self.kind]

    @property
    def missile(self) -> bool:
        return self.kind in ("thrown", "shot")

    @property
    def length(self) -> int:
        """Its reach: missiles and bare hands have none."""
        return self.reach if self.kind == "melee" else 0

    def hits_at(self, metres: int) -> bool:
        """A missile has its range, and anything else needs melee."""
        return self.min_range <= metres <= self.max_range if self.missile else metres == 0


@lru_cache(maxsize=256)
def as_thrown(weapon: Weapon) -> Weapon:
    return replace(weapon, kind="thrown", min_range=0, max_range=weapon.throw_range)


class Shield(Row, frozen=True):
    defence: Amount = 5
    #: How many locations it covers against a shot, the shield arm among them.
    covers: Annotated[int, between(2, 7)] = 2
    passive: Annotated[int, between(0, 100)] = 20


class Armour(Row, frozen=True):
    cut: Protection = 0
    blunt: Protection = 0
    pierce: Protection = 0
    encumbrance: Annotated[int, between(0, 50)] = 0


class Location(Row, frozen=True):
    """The faces of the d20 that strike it, and the locations next to it."""

    low: Face
    high: Face
    faces: Literal["all", "even", "odd"]
    borders: tuple[Part, ...] = ()


class PerMetre(Row, frozen=True):
    shot: Annotated[float, between(0, 10)]
    thrown: Annotated[float, between(0, 10)]


class Triples(Row, frozen=True):
    """The face that, on each of the first three dice, has each effect."""

    breaks: Face
    fails: Face
    succeeds: Face
    #: A defence's triple of this face or higher stops an attack's winning triple.
    answers_from: Face


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    extra_dice: Annotated[int, between(3, 30)]
    triples: Triples
    damaged_penalty: Annotated[int, between(-50, 0)]

    changes_to_void: Annotated[int, between(1, 10)]
    changes_to_final: Annotated[int, between(3, 20)]
    guard_bonus: Amount
    margin_takes_priority: bool
    priority_margin: Margin

    base_difficulty: Difficulty
    aims: dict[str, Amount]
    touch_bonus: Amount
    conditions: dict[str, Amount]
    further_defence: Amount
    off_hand_defence: Amount
    second_attack: Amount

    per_metre: dict[str, PerMetre]
    missile_margins: dict[str, Margin]

    approach_metres: Annotated[int, between(1, 100)]
    retreat_metres: Annotated[int, between(1, 100)]
    flee_in_melee: Difficulty
    flee_when_clear: Difficulty
    other_difficulty: Difficulty
    bandage_difficulty: Difficulty
    bandage_heals: Annotated[int, between(1, 100)]

    locations: dict[str, Location]
    damage_per_penalty: Annotated[int, between(1, 100)]
    health_per_constitution: Annotated[int, between(1, 10)]
    strength_by_margin: bool
    margin_per_strength: Margin

    contest_carry: Annotated[int, between(0, 100)]
    narrow_margin: Margin
    wide_margin: Margin

    weapons: Annotated[dict[str, Weapon], OPEN]
    shields: Annotated[dict[str, Shield], OPEN]
    armours: Annotated[dict[str, Armour], OPEN]
