"""The shape of the figures and tables in `data/`."""

from typing import Annotated

from msgspec import Struct

from rules.core.schema import OPEN, DiceText, between
from rules.core.state import BaseValues
from rules.sfida.sheet import Aiming, Bonus, Sheet

Metres = Annotated[float, between(0, 1000)]


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Quality(Row, frozen=True):
    level: Annotated[int, between(1, 10)]
    #: MQCM or RQCM.
    challenge: Bonus
    #: MQDM or RQDM.
    damage: Bonus


class Effect(Row, frozen=True):
    """A row of one of REM's four tables. A positive modifier makes the shot easier."""

    modifier: Bonus


class PointBlank(Effect, frozen=True):
    metres: Metres


class Band(Effect, frozen=True):
    #: How much of the weapon's range it covers.
    eighths: Annotated[int, between(1, 8)]


class Weather(Effect, frozen=True):
    wind_over: Annotated[int, between(0, 400)]
    needs_dry: bool


class Zones(Row, frozen=True):
    """Where each distance that the aiming table speaks of ends. Beyond the last is far."""

    very_near: Metres
    near: Metres
    midway: Metres


class Pace(Row, frozen=True):
    """The aiming row, in each zone, for a target who has moved more than `moved_over` metres."""

    moved_over: Metres
    very_near: Aiming
    near: Aiming
    midway: Aiming
    far: Aiming


class Weapon(Row, frozen=True):
    damage: DiceText = "1d6"
    reach: Annotated[float, between(0, 20)] = 1
    #: A weapon with a range is a ranged one, and its reach is not used.
    range: Metres = 0
    initiative: Bonus = 0

    @property
    def ranged(self) -> bool:
        return self.range > 0


class Armour(Row, frozen=True):
    melee_defence: Bonus = 0
    ranged_defence: Bonus = 0
    initiative: Bonus = 0
    speed: Annotated[int, between(-20, 0)] = 0


class Trample(Row, frozen=True):
    damage: DiceText
    reach: Annotated[float, between(0, 20)]


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    die: Annotated[int, between(2, 100)]
    normal: Annotated[int, between(0, 100)]
    least_damage: Annotated[int, between(1, 1)]

    melee_quality: dict[str, Quality]
    ranged_quality: dict[str, Quality]
    unusable: dict[str, Annotated[int, between(-1, 0)]]

    point_blank: PointBlank
    bands: dict[str, Band]
    weather: dict[str, Weather]
    visibility: dict[str, Effect]
    aiming: dict[str, Effect]
    zones: Zones
    paces: dict[str, Pace]
    moving_aim: Aiming

    lunge: Annotated[float, between(0, 20)]
    trample: Trample
    knock_down: Annotated[int, between(0, 30)]
    flight: Annotated[int, between(0, 100)]
    crawl_percent: Annotated[int, between(0, 100)]

    weapons: Annotated[dict[str, Weapon], OPEN]
    armour: Annotated[dict[str, Armour], OPEN]
