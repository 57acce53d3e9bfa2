"""The terms that several rolls share: abilities, the book's global modifiers, and reach."""

from rules.core.house import source_of
from rules.core.rolls import BOOK, HOUSE, SHEET, Term
from rules.myst import gear
from rules.myst.sheet import PRIMARY_OF
from rules.myst.state import Fight, Fighter

#: The secondary ability that each kind of weapon is used with.
SKILL_OF = {"melee": "melee", "unarmed": "brawling", "thrown": "throwing", "shot": "shooting"}


def abilities(fighter: Fighter, score: str) -> list[Term]:
    """A secondary ability with its primary, or a primary alone."""
    own = Term(score, getattr(fighter.sheet, score), SHEET)
    primary = PRIMARY_OF.get(score)
    return [Term(primary, getattr(fighter.sheet, primary), SHEET), own] if primary else [own]


def conditions(fight: Fight, fighter: Fighter) -> list[Term]:
    """The table of global modifiers. Being static, they also move the difficulty of hitting the fighter."""
    if not fighter.conditions:
        return []
    table = fight.values.conditions
    return [Term(key, value, BOOK) for key, value in table.items() if key in fighter.conditions]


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


def reach(fight: Fight, fighter: Fighter, second: bool, key: str = "reach", sign: int = 1) -> list[Term]:
    length = gear.weapon(fight, fighter, second).length
    if not length:
        return []
    return [Term(key, sign * length, source_of(fight.ruleset, ("weapons", gear.held(fighter, second), "reach")))]


def cramped(fight: Fight, fighter: Fighter, second: bool) -> list[Term]:
    """With no room to swing, reach counts against every roll made with a weapon or helped by it."""
    return reach(fight, fighter, second, "cramped", -1) if fight.state.options.cramped else []


def damaged(fight: Fight, fighter: Fighter, second: bool) -> list[Term]:
    key = gear.damaged(second)
    return [Term(key, fight.values.damaged_penalty, HOUSE)] if key in fighter.conditions else []
