"""The sheet, the terms of a duel, and the figures and tables in `data/`."""

from typing import Annotated, Literal

from msgspec import Struct

from rules.core.schema import OPEN, between, row_of, score
from rules.core.state import BaseOptions, BaseSheet, BaseValues

Score = Annotated[int, score(1, 10)]
#: May help or hinder.
Change = Annotated[int, between(-10, 10)]
#: The rule that uses it says whether it is added or taken away.
Amount = Annotated[int, between(0, 10)]
Damage = Annotated[int, between(0, 50)]
Metres = Annotated[float, between(0, 100)]


class Sheet(BaseSheet, frozen=True):
    strength: Score = 4
    dexterity: Score = 4
    endurance: Score = 4
    aim: Score = 4
    weapon: Annotated[str, row_of("weapons", "bows")] = "sword"
    off_hand: Annotated[str, row_of("shields", "weapons", "bows", also=("none",))] = "none"
    armour: Annotated[str, row_of("armours")] = "none"
    untrained: tuple[Literal["weapon", "armour", "combat"], ...] = ()


class Options(BaseOptions, frozen=True):
    #: Left out, it is the house's `start_distance`.
    distance: Metres | None = None


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Gear(Row, frozen=True, kw_only=True):
    """What carrying it does to the characteristics."""

    strength: Change = 0
    dexterity: Change = 0
    endurance: Change = 0


class Weapon(Gear, frozen=True, kw_only=True):
    reach: Annotated[float, between(0.5, 10)] = 2
    damage: Damage = 4
    two_hands: bool = False
    speed: Change = 0
    parry: Change = 0
    #: Nearer than this, there is no room to use it well.
    cramped_under: Annotated[float, between(0, 10)] = 0


class Bow(Row, frozen=True, kw_only=True):
    damage: Damage = 4
    turns_to_ready: Annotated[int, between(1, 10)] = 2
    #: Each full stretch of this length costs a point of aim.
    range: Annotated[float, between(1, 100)] = 15


class Shield(Gear, frozen=True, kw_only=True):
    parry: Amount = 1


class Armour(Gear, frozen=True, kw_only=True):
    protection: Damage = 0


class Guard(Row, frozen=True, kw_only=True):
    covers: tuple[Literal["torso", "head", "arms", "legs"], ...]
    favours: Literal["cut", "thrust", "overhead"]


class Blow(Row, frozen=True, kw_only=True):
    speed: Change
    #: Added to the speed of a parry, and of a dodge, against it.
    parry: Change
    dodge: Change
    effort: Amount


class Part(Row, frozen=True, kw_only=True):
    speed: Change
    damage: Change
    #: Added to aim for a shot at it.
    shot: Change
    #: What a clean hit there leaves behind.
    wound: Literal["none", "wounded_arm", "wounded_leg"] = "none"


class Flight(Struct, frozen=True, forbid_unknown_fields=True):
    pursuit: Amount
    head_start: Amount


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    extra_turns: Amount

    # The ground.
    start_distance: Metres
    step: Annotated[float, between(0.5, 5)]
    most_steps: Annotated[int, between(1, 6)]
    room_behind: Metres
    flight: Flight

    # Blows and defences.
    initiative: Annotated[int, between(1, 5)]
    step_penalty: Amount
    cramped_penalty: Amount
    guard_bonus: Amount
    covered_bonus: Amount
    uncovered_penalty: Amount
    second_weapon_bonus: Amount
    off_balance_penalty: Amount
    glancing_margin: Amount
    guards: dict[str, Guard]
    blows: dict[str, Blow]
    parts: dict[str, Part]

    # Counterattacks.
    stopping_lead: Amount
    reach_bonus: Amount
    retreating_penalty: Amount
    one_motion_penalty: Amount

    # Damage.
    overhead_strength: Annotated[int, between(1, 5)]
    glancing_percent: Annotated[int, between(0, 100)]
    base_health: Annotated[int, between(1, 200)]
    health_per_endurance: Amount
    wound_penalty: Amount

    # Fatigue and training.
    base_stamina: Annotated[int, between(0, 50)]
    dodge_effort: Amount
    counter_effort: Amount
    rest: Annotated[int, between(0, 50)]
    untrained_penalty: Annotated[int, between(1, 10)]
    usual_difficulty: Annotated[int, between(1, 10)]

    # Shots.
    shot_die: Annotated[int, between(2, 100)]
    fewest_turns_to_ready: Annotated[int, between(1, 10)]
    most_turns_to_ready: Annotated[int, between(1, 10)]
    chance_per_aim: Annotated[int, between(1, 25)]

    # The armoury.
    weapons: Annotated[dict[str, Weapon], OPEN]
    bows: Annotated[dict[str, Bow], OPEN]
    shields: Annotated[dict[str, Shield], OPEN]
    armours: Annotated[dict[str, Armour], OPEN]
