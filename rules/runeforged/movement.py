"""Movement: each action on one's own turn allows it (site). How far, and what hinders it, is the house's."""

from msgspec.structs import replace

from rules.core import crossroads
from rules.core.phrases import say
from rules.runeforged import gear, ground
from rules.runeforged.state import Fight, Fighter


def on_foot(fight: Fight, fighter: Fighter) -> float:
    """The metres that one action allows a fighter who is on their feet."""
    if fighter.level("immobilised"):
        return 0
    metres = fighter.sheet.movement
    if metres is None:
        metres = fight.values.base_movement - sum(each.burden for _, each in gear.protections(fight, fighter))
    return max(0, crossroads.exact(metres - fighter.level("weakened") * fight.values.weakened_metres))


def allowance(fight: Fight, fighter: Fighter) -> float:
    return 0 if fighter.level("prone") else on_foot(fight, fighter)


def plain_run(fight: Fight, fighter: Fighter, other: Fighter) -> float:
    """The metres of a run that gives none: all of them, towards `other` or, if face to face, away."""
    most = allowance(fight, fighter)
    return most if crossroads.gap(fighter, other) else -most


def gap_after(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> float:
    if not metres:
        return crossroads.gap(fighter, other)
    spot = ground.spot_after(fight, fighter, other, metres)
    return crossroads.gap(replace(fighter, spot=spot), other)


def charge_metres(fight: Fight, fighter: Fighter, other: Fighter, weapon: str) -> float:
    """The metres to cover before this weapon reaches `other`."""
    return max(0, crossroads.exact(crossroads.gap(fighter, other) - fight.values.weapons[weapon].reach))


def move(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> None:
    before = crossroads.gap(fighter, other)
    fighter.spot = ground.spot_after(fight, fighter, other, metres)
    after = crossroads.gap(fighter, other)
    if after != before:
        key = "closes-in" if after < before else "backs-away"
    else:
        key = "is-cornered" if metres < 0 else "holds-ground"
    fight.tell(say(key, who=fighter.id, target=other.id, gap=after))
