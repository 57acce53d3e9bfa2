"""The secondary action, which by our rule is a move of up to one's speed."""

from rules.core import crossroads
from rules.core.phrases import say
from rules.sfida import gear, ground, prone
from rules.sfida.state import Fight, Fighter


def allowance(fight: Fight, fighter: Fighter) -> float:
    """How far they may still move this turn."""
    if fighter.turn.stepped:
        return 0
    speed = gear.speed(fight, fighter)
    return speed * fight.values.crawl_percent / 100 if fighter.turn.grounded else speed


def step(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> bool:
    """Moves towards `other`, or away if negative. A step that goes nowhere does not spend the action."""
    most = allowance(fight, fighter)
    covered = ground.walk(fighter, other, max(-most, min(metres, most)))
    if not covered:
        return False
    fighter.moved, fighter.turn.stepped = abs(covered), True
    fight.tell(
        say(
            "advances" if covered > 0 else "retreats",
            who=fighter.id,
            target=other.id,
            gait="prone" if prone.is_prone(fighter) else "upright",
            metres=fighter.moved,
            gap=crossroads.gap(fighter, other),
        )
    )
    return True
