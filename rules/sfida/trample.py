"""The chapter's one special attack (Calpestare): a melee attack with the feet, as a bonus action."""

from msgspec.structs import replace

from rules.sfida import ground, prone, targets
from rules.sfida.state import Fight, Fighter


def obstacle(fight: Fight, fighter: Fighter, target: Fighter, metres: float = 0) -> str | None:
    """What would keep them from trampling after moving so far. These conditions are ours."""
    if not prone.is_prone(target):
        return "upright"
    if fighter.turn.grounded:
        return "grounded"
    if not targets.has_line(fighter, target):
        return "blocked"
    if ground.gap_after(fighter, target, metres) > fight.values.trample.reach:
        return "far"
    return None


def victim(fight: Fight, fighter: Fighter, target: Fighter, metres: float) -> Fighter:
    """Who a trample is meant for after this step: the target if it can be, or else another enemy left underfoot."""
    if obstacle(fight, fighter, target, metres) is None:
        return target
    arrived = replace(fighter)
    ground.walk(arrived, target, metres)
    return next((each for each in ground.enemies(fight, arrived) if obstacle(fight, arrived, each) is None), target)


def declared(fight: Fight, fighter: Fighter) -> Fighter:
    meant = fighter.turn.declared
    return fight.state.fighters[meant.underfoot or meant.target]
