"""The terms that several rolls share: abilities, the book's global modifiers, and reach."""

from rules.core.house import source_of
from rules.core.rolls import BOOK, HOUSE, SHEET, Term
from rules.myst import gear
from rules.myst.gear import Arm
from rules.myst.sheet import PRIMARY_OF
from rules.myst.state import Fight, Fighter


def abilities(fighter: Fighter, score: str) -> list[Term]:
    """A secondary ability with its primary, or a primary alone."""
    own = Term(score, getattr(fighter.sheet, score), SHEET)
    primary = PRIMARY_OF.get(score)
    return [Term(primary, getattr(fighter.sheet, primary), SHEET), own] if primary else [own]


def conditions(fight: Fight, fighter: Fighter) -> list[Term]:
    """The table of global modifiers. Being static, they also move the difficulty of hitting the fighter."""
    if not fighter.conditions:
        return []
    # Being on the ground and being bound are one row of the table, which counts once.
    counted = fighter.conditions.keys() - ({"prone"} if "bound" in fighter.conditions else set())
    return [Term(key, value, BOOK) for key, value in fight.values.conditions.items() if key in counted]


def wounds(fight: Fight, fighter: Fighter) -> list[Term]:
    penalty = fighter.damage // fight.values.damage_per_penalty
    return [Term("wounds", -penalty, HOUSE)] if penalty else []


def encumbrance(fight: Fight, fighter: Fighter) -> list[Term]:
    """Armour hinders every roll of dexterity or agility."""
    penalty = gear.armour(fight, fighter).encumbrance
    return [Term("encumbrance", -penalty, HOUSE)] if penalty else []


def global_modifiers(fight: Fight, fighter: Fighter) -> list[Term]:
    """What bears on every attack and every defence."""
    return conditions(fight, fighter) + wounds(fight, fighter) + encumbrance(fight, fighter)


def reach(fight: Fight, arm: Arm, key: str = "reach", sign: int = 1) -> list[Term]:
    if not arm.weapon.length:
        return []
    return [Term(key, sign * arm.weapon.length, source_of(fight.ruleset, ("weapons", arm.key, "reach")))]


def cramped(fight: Fight, arm: Arm) -> list[Term]:
    """With no room to swing, reach counts against every roll made with a weapon or helped by it."""
    return reach(fight, arm, "cramped", -1) if fight.state.options.cramped else []


def damaged(fight: Fight, fighter: Fighter, arm: Arm) -> list[Term]:
    key = gear.DAMAGED[arm.hand] if arm.hand else ""
    return [Term(key, fight.values.damaged_penalty, HOUSE)] if key in fighter.conditions else []
