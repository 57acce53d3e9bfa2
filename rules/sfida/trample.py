"""The chapter's one special attack (Calpestare): a melee attack with the feet, as a bonus action."""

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
