"""What a fighter holds and wears, and what cannot be held together."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.phrases import Phrase, say
from rules.myst.sheet import NONE, Sheet
from rules.myst.state import Declaration, Fight, Fighter, Hand
from rules.myst.values import Armour, Shield, Values, Weapon, as_thrown

#: The condition that marks each hand's weapon as damaged.
DAMAGED: dict[Hand, str] = {"main": "damaged_weapon", "off": "damaged_off_hand"}

_NO_ARMOUR = Armour()


class Arm(NamedTuple):
    """A weapon as it is used. A fist, or a stone picked up on the way, is in neither hand."""

    key: str
    weapon: Weapon
    hand: Hand | None = None
    #: A melee weapon that leaves the hand.
    thrown: bool = False

    def in_flight(self) -> "Arm":
        return Arm(self.key, as_thrown(self.weapon), self.hand, thrown=True)


def held(fighter: Fighter, hand: Hand = "main") -> str:
    holding = fighter.kit or fighter.sheet
    return holding.weapon if hand == "main" else holding.off_hand


def carried(fighter: Fighter) -> tuple[str, ...]:
    """What could be drawn."""
    return tuple(each.key for each in fighter.kit.carried) if fighter.kit else fighter.sheet.carried


def in_hand(fight: Fight, fighter: Fighter, hand: Hand = "main") -> Arm:
    key = held(fighter, hand)
    return Arm(key, fight.values.weapons[key], hand)


def in_hands(fight: Fight, fighter: Fighter) -> list[Arm]:
    """The main weapon, which may be bare hands, and the second one if there is one."""
    main = in_hand(fight, fighter)
    return [main, in_hand(fight, fighter, "off")] if has_second_weapon(fight, fighter) else [main]


def bare_hands(fight: Fight) -> Arm:
    return Arm(NONE, fight.values.weapons[NONE])


def wielded(fight: Fight, fighter: Fighter, declared: Declaration | None = None, second: bool = False) -> Arm:
    """What a blow of this declaration is struck with, by default of the fighter's own."""
    declared = declared or fighter.turn.declared
    if second or not declared.weapon:
        return in_hand(fight, fighter, "off" if second else "main")
    hand = next((each.hand for each in in_hands(fight, fighter) if each.key == declared.weapon), None)
    arm = Arm(declared.weapon, fight.values.weapons[declared.weapon], hand)
    return arm.in_flight() if declared.thrown else arm


def has_second_weapon(fight: Fight, fighter: Fighter) -> bool:
    key = held(fighter, "off")
    return key != NONE and key in fight.values.weapons


def shield(fight: Fight, fighter: Fighter) -> Shield | None:
    return fight.values.shields.get(held(fighter, "off"))


def armour(fight: Fight, fighter: Fighter) -> Armour:
    return fight.values.armours.get(fighter.sheet.armour, _NO_ARMOUR)


def check_sheet(sheet: Sheet, values: Values) -> Iterator[Phrase]:
    """Limits on two weapons: a one-handed main weapon, and a light second one."""
    if sheet.off_hand == NONE:
        return
    main, second = values.weapons[sheet.weapon], values.weapons.get(sheet.off_hand)
    if main.two_handed:
        yield say("needs-both-hands", weapon=sheet.weapon, off_hand=sheet.off_hand)
    if second is None:
        return
    if main.kind == "unarmed":
        yield say("needs-a-main-weapon", off_hand=sheet.off_hand)
    yield from check_second_weapon(values, sheet.off_hand)


def check_second_weapon(values: Values, key: str) -> Iterator[Phrase]:
    if not fit_for_off_hand(values.weapons[key]):
        light = tuple(key for key, each in values.weapons.items() if fit_for_off_hand(each))
        yield say("second-weapon-not-light", off_hand=key, weapon=light or NONE)


def fit_for_off_hand(second: Weapon) -> bool:
    return second.light and second.kind == "melee" and not second.two_handed
