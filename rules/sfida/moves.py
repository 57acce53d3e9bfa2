"""The moves and their fields, with no say in when each is on offer."""

from functools import lru_cache

from rules.core import attempts
from rules.core.fields import Field, choice, fighter_choice, flag, number
from rules.core.moves import Move
from rules.sfida.sheet import TOP_SPEED, UNARMED
from rules.sfida.values import Values

WAIT = Move("wait")
CLOSE_IN = Move("close_in")
LUNGE = Move("lunge")
FORGO = Move("forgo")


@lru_cache(maxsize=1024)
def attack(
    targets: tuple[str, ...], weapons: tuple[str, ...], back: float, forward: float, trample: bool, knock_down: bool
) -> Move:
    """By its name alone, a blow at the first target with the first weapon."""
    one_weapon = len(set(weapons) - {UNARMED}) < 2
    fields = [fighter_choice("target", targets), choice("weapon", weapons, rare=one_weapon)]
    if forward:
        fields.append(number("metres", 0 - back, forward, 0, whole=False))
    flags = [flag(key) for key, usable in (("trample", trample), ("knock_down", knock_down)) if usable]
    return Move("attack", (*fields, *flags))


@lru_cache(maxsize=1024)
def move(enemies: tuple[str, ...], most: float, trample: bool) -> Move:
    """By its name alone, a full advance on the nearest enemy."""
    fields = (number("metres", 0 - most, most, most, whole=False), fighter_choice("target", enemies))
    return Move("move", (*fields, flag("trample")) if trample else fields)


def redeclare(targets: tuple[str, ...]) -> Move:
    """With a target it turns the attack on them. With none, the fighter is asked for a new action."""
    if not targets:
        return Move("redeclare", instant=True)
    return Move("redeclare", (Field("target", "choice", None, targets, fighters=True),))


def catalogue(values: Values) -> tuple[Move, ...]:
    return (
        attack((), tuple(values.weapons), TOP_SPEED, TOP_SPEED, trample=True, knock_down=True),
        move((), TOP_SPEED, trample=True),
        WAIT,
        *attempts.MOVES,
        CLOSE_IN,
        LUNGE,
        Move("redeclare", (fighter_choice("target", ()),)),
        FORGO,
    )
