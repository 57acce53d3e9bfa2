"""The moves and their fields."""

from functools import lru_cache

from rules.bannoch.sheet import NONE
from rules.bannoch.state import NEUTRAL
from rules.bannoch.values import Values
from rules.core import attempts
from rules.core.fields import Field, choice, fighter_choice, flag, number
from rules.core.moves import Move

Keys = tuple[str, ...]

DRAW, STAND, PASS = Move("draw"), Move("stand"), Move("pass")
DEFENCES = {key: Move(key) for key in ("parry", "parry_off", "dodge", "take")}
DIRECTIONS = ("towards", "away")


def _flags(off_hand: bool, at_mount: bool) -> tuple[Field, ...]:
    return tuple(flag(key) for key, offered in (("off_hand", off_hand), ("at_mount", at_mount)) if offered)


@lru_cache(maxsize=1024)
def attack(targets: Keys, poste: Keys, supports: Keys, *, off_hand: bool, at_mount: bool) -> Move:
    choices = choice("posta", poste, NEUTRAL), choice("support", (NONE, *supports))
    return Move("attack", (fighter_choice("target", targets), *choices, *_flags(off_hand, at_mount)))


@lru_cache(maxsize=256)
def shoot(targets: Keys, *, off_hand: bool, at_mount: bool) -> Move:
    return Move("shoot", (fighter_choice("target", targets), *_flags(off_hand, at_mount)))


@lru_cache(maxsize=256)
def aim(targets: Keys) -> Move:
    return Move("aim", (fighter_choice("target", targets),))


def move(targets: Keys, directions: Keys, usual: int, most: int) -> Move:
    way = choice("direction", directions), number("metres", 1, most, usual)
    return Move("move", (*way, fighter_choice("target", targets)))


def catalogue(values: Values) -> tuple[Move, ...]:
    fastest = max(values.brisk, *(max(mount.walk, mount.brisk) for mount in values.mounts.values()))
    return (
        attack((), tuple(values.poste), tuple(values.supports), off_hand=True, at_mount=True),
        shoot((), off_hand=True, at_mount=True),
        aim(()),
        DRAW,
        STAND,
        move((), DIRECTIONS, values.walk, fastest),
        PASS,
        *attempts.MOVES,
        *DEFENCES.values(),
    )
