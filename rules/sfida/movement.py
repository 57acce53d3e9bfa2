"""Moving, by our rule: up to one's speed as the secondary action, and a short lunge as the bonus one."""

from msgspec.structs import replace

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


def furthest(fight: Fight, fighter: Fighter) -> float:
    """How far they could still close on a target, lunge included. Nobody lunges from the ground."""
    lunge = 0 if fighter.turn.grounded else min(fight.values.lunge, gear.speed(fight, fighter))
    return crossroads.exact(allowance(fight, fighter) + lunge)


def cover(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> float:
    """Moves towards `other`, or away if negative, and returns the metres. Going nowhere does not spend the action."""
    most = allowance(fight, fighter)
    covered = ground.walk(fighter, other, max(-most, min(metres, most)))
    if covered:
        fighter.moved, fighter.turn.stepped = abs(covered), True
    return covered


def step(fight: Fight, fighter: Fighter, other: Fighter, metres: float) -> bool:
    """Makes the secondary move and tells it. Returns whether it went anywhere."""
    covered = cover(fight, fighter, other, metres)
    if not covered:
        return False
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


def lunge(fighter: Fighter, other: Fighter, metres: float) -> None:
    """Spends the bonus action on these metres, so that no trample can follow."""
    fighter.moved = crossroads.exact(fighter.moved + ground.walk(fighter, other, metres))
    fighter.turn.declared = replace(fighter.turn.declared, trample=False, underfoot="")
