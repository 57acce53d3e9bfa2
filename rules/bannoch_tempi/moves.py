"""The moves and their fields. None can hang on another's success, so none is a consequential action."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from rules.bannoch_tempi.values import Values
from rules.core import attempts
from rules.core.fields import Field, choice, fighter_choice, flag, number
from rules.core.moves import Move

Targets = tuple[str, ...]

_BLOW = choice("blow", ("cut", "thrust", "overhead"))
_AIM = choice("aim", ("torso", "head", "arms", "legs"))
_GUARDS = ("high", "middle", "low")
_BLOW_AND_AIM = ("blow", "aim")

DEFENCES: Final = ("parry", "dodge", "parry_counter", "dodge_counter", "counter", "take")

WAIT: Final = Move("wait")
READY: Final = Move("ready")
PARRY: Final = Move("parry")
DODGE: Final = Move("dodge")
IN_ONE_MOTION: Final = tuple(Move(key, (_BLOW, _AIM), asks=_BLOW_AND_AIM) for key in ("parry_counter", "dodge_counter"))
COUNTER: Final = Move("counter", (_BLOW, _AIM, flag("retreating")), asks=_BLOW_AND_AIM)
COUNTER_WITHOUT_RETREAT: Final = Move("counter", (_BLOW, _AIM), asks=_BLOW_AND_AIM)
TAKE: Final = Move("take")


@lru_cache(maxsize=256)
def attack(targets: Targets) -> Move:
    return Move("attack", (fighter_choice("target", targets), _BLOW, _AIM), asks=_BLOW_AND_AIM)


def shoot(targets: Targets) -> Move:
    return Move("shoot", (fighter_choice("target", targets), _AIM), asks=("aim",))


@lru_cache(maxsize=256)
def walk(key: str, targets: Targets, most_steps: int, held: str) -> Move:
    guard = Field("guard", "choice", held, _GUARDS, rare=True, restates=True)
    return Move(key, (number("steps", 1, most_steps, 1), fighter_choice("target", targets), guard))


@lru_cache(maxsize=256)
def reposition(targets: Targets, most_steps: int, held: str) -> Move:
    guard = choice("guard", _GUARDS, "middle" if held != "middle" else "high")
    steps = number("steps", -most_steps, most_steps, 0)
    return Move("reposition", (guard, steps, fighter_choice("target", targets)))


def catalogue(values: Values) -> Sequence[Move]:
    most = values.most_steps
    footwork = walk("advance", (), most, "middle"), walk("retreat", (), most, "middle"), reposition((), most, "middle")
    return attack(()), shoot(()), READY, *footwork, WAIT, *attempts.MOVES, PARRY, DODGE, *IN_ONE_MOTION, COUNTER, TAKE
