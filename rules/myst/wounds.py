"""Where a blow strikes, what damage it does, and the wounds that it leaves."""

from typing import NamedTuple

from rules.core.contract import plain_hurt
from rules.core.rolls import HOUSE, SHEET, SITE, Roll, Term, parse_dice
from rules.myst import gear
from rules.myst.sheet import NONE
from rules.myst.state import Declaration, Fight, Fighter
from rules.myst.values import Weapon

#: Where a blow aimed at a group of locations strikes, on an odd and on an even face.
_GROUPS = {"trunk": ("chest", "belly"), "legs": ("left_leg", "right_leg")}


def draws_blood(declared: Declaration) -> bool:
    """A touch does no damage, and nor does a blow at something that the target wears."""
    return not declared.touch and declared.aim != "item"


def location_roll(fighter: Fighter, aim: str) -> Roll | None:
    """No die is needed for a blow aimed at one spot."""
    return Roll(fighter.id, "location", "location", 1, 20) if aim == NONE or aim in _GROUPS else None


def location(fight: Fight, aim: str, face: int) -> str:
    if aim in _GROUPS:
        return _GROUPS[aim][face % 2 == 0]
    parity = "odd" if face % 2 else "even"
    table = fight.values.locations
    return next(key for key, row in table.items() if row.low <= face <= row.high and row.faces in ("all", parity))


class Might(NamedTuple):
    """A blow's full strength bonus and, under the optional rule, the margin that earns each point of it."""

    full: int
    margin_per_point: int = 0

    def at(self, margin: int) -> int:
        return min(self.full, max(margin, 0) // self.margin_per_point) if self.margin_per_point else self.full


def might(fight: Fight, fighter: Fighter, second: bool) -> Might:
    """The second weapon has no strength bonus."""
    if second:
        return Might(0)
    earned = fight.values.margin_per_strength if fight.values.strength_by_margin else 0
    return Might(fighter.sheet.strength_bonus, earned)


def strength(fight: Fight, fighter: Fighter, second: bool, margin: int) -> int:
    return might(fight, fighter, second).at(margin)


def damage_roll(fight: Fight, fighter: Fighter, target: Fighter, weapon: Weapon, strength_bonus: int) -> Roll:
    """The weapon's dice + the strength bonus − the armour's value against that type of damage."""
    count, sides, plus = parse_dice(weapon.damage)
    earned = fight.values.strength_by_margin and strength_bonus < fighter.sheet.strength_bonus
    terms = (
        Term("weapon", plus, HOUSE),
        Term("strength_bonus", strength_bonus, SITE if earned else SHEET),
        Term("armour", -getattr(gear.armour(fight, target), weapon.damage_type), HOUSE, of=target.id),
        *fight.modifiers(fighter, "damage"),
    )
    return Roll(fighter.id, "damage", "damage", count, sides, terms, floor=0)


def health(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    full = fighter.own_health or fighter.sheet.constitution * fight.values.health_per_constitution
    return full - fighter.damage, full


def hurt(fight: Fight, fighter: Fighter, amount: int) -> None:
    """Healing goes first to damage that has no location, and then to the worst wound."""
    plain_hurt(fight, fighter, amount)
    wounds, fighter.dressed = fighter.wounds, min(fighter.dressed, fighter.damage)
    for _ in range(sum(wounds.values()) - fighter.damage):
        worst = max(wounds, key=wounds.__getitem__)
        wounds[worst] -= 1
        if not wounds[worst]:
            del wounds[worst]
