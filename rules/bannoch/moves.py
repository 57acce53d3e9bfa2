"""The moves and their fields."""

from functools import lru_cache
from typing import Literal

from rules.bannoch.sheet import NONE
from rules.bannoch.state import NEUTRAL
from rules.bannoch.values import Values
from rules.core import attempts
from rules.core.fields import Field, choice, fighter_choice, flag, number
from rules.core.moves import Move

Keys = tuple[str, ...]
#: What the off hand can do in a round spent shooting.
OffHand = Literal["idle", "strikes", "shoots_too", "shoots_alone"]

STAND, LIE_STILL, NOTICE, BREAK_FREE = Move("stand"), Move("pass"), Move("notice"), Move("break_free")
REMOUNT, DISMOUNT = Move("remount"), Move("dismount", rare=True, by_hand=True)
DEFENCES = {key: Move(key) for key in ("parry", "parry_off", "dodge", "take")}
DIRECTIONS = ("towards", "away")
#: The moves that declare blows, and with them the one that only threatens.
ATTACKS = ("attack", "punch", "grapple", "shoot")
HOSTILE = (*ATTACKS, "aim")

_WITH_A_SHOT: dict[OffHand, tuple[Field, ...]] = {
    "idle": (),
    "strikes": (flag("off_hand"),),
    "shoots_too": (flag("off_hand"), flag("off_hand_only", rare=True)),
    # Naming the only hand that can shoot changes nothing, and is no mistake.
    "shoots_alone": (Field("off_hand", "flag", False, rare=True, restates=True),),
}


def _flags(**offered: bool) -> tuple[Field, ...]:
    return tuple(flag(key) for key in offered if offered[key])


def _posta(poste: Keys, *, rare: bool = True) -> Field:
    return choice("posta", poste, NEUTRAL, rare=rare)


def _blow(targets: Keys, poste: Keys, supports: Keys) -> tuple[Field, ...]:
    return fighter_choice("target", targets), _posta(poste, rare=False), choice("support", (NONE, *supports))


@lru_cache(maxsize=1024)
def attack(targets: Keys, poste: Keys, supports: Keys, *, off_hand: bool, at_mount: bool) -> Move:
    return Move("attack", (*_blow(targets, poste, supports), *_flags(off_hand=off_hand, at_mount=at_mount)))


@lru_cache(maxsize=1024)
def punch(targets: Keys, poste: Keys, supports: Keys, *, at_mount: bool) -> Move:
    return Move("punch", (*_blow(targets, poste, supports), *_flags(at_mount=at_mount)))


@lru_cache(maxsize=256)
def grapple(targets: Keys, poste: Keys) -> Move:
    return Move("grapple", (fighter_choice("target", targets), _posta(poste, rare=False)))


@lru_cache(maxsize=256)
def shoot(targets: Keys, poste: Keys, *, off_hand: OffHand, at_mount: bool) -> Move:
    flags = *_WITH_A_SHOT[off_hand], *_flags(at_mount=at_mount)
    return Move("shoot", (fighter_choice("target", targets), *flags, _posta(poste)))


@lru_cache(maxsize=256)
def aim(targets: Keys, poste: Keys) -> Move:
    return Move("aim", (fighter_choice("target", targets), _posta(poste)))


def draw(poste: Keys, *, main_only: bool) -> Move:
    return Move("draw", (*_flags(main_only=main_only), _posta(poste)))


def move(targets: Keys, poste: Keys, directions: Keys, usual: int, most: int) -> Move:
    way = choice("direction", directions), number("metres", 1, most, usual)
    return Move("move", (*way, fighter_choice("target", targets), _posta(poste)))


@lru_cache(maxsize=64)
def hold_back(poste: Keys) -> Move:
    return Move("pass", (_posta(poste),))


def catalogue(values: Values) -> tuple[Move, ...]:
    fastest = max(values.brisk, *(max(mount.walk, mount.brisk) for mount in values.mounts.values()))
    poste, supports = tuple(values.poste), tuple(values.supports)
    return (
        attack((), poste, supports, off_hand=True, at_mount=True),
        punch((), poste, supports, at_mount=True),
        grapple((), poste),
        BREAK_FREE,
        shoot((), poste, off_hand="shoots_too", at_mount=True),
        aim((), poste),
        draw(poste, main_only=True),
        STAND,
        REMOUNT,
        DISMOUNT,
        move((), poste, DIRECTIONS, values.walk, fastest),
        NOTICE,
        hold_back(poste),
        *attempts.MOVES,
        *DEFENCES.values(),
    )
