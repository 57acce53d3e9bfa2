"""The moves and their fields. None can hang on another's success, so none is a consequential action."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from rules.bannoch_tempi.values import Values
from rules.core.fields import choice, fighter_choice, flag, number
from rules.core.moves import Move

Targets = tuple[str, ...]

_BLOW = choice("blow", ("cut", "thrust", "overhead"))
_AIM = choice("aim", ("torso", "head", "arms", "legs"))

DEFENCES: Final = ("parry", "dodge", "parry_counter", "counter", "take")

WAIT: Final = Move("wait")
READY: Final = Move("ready")
PARRY: Final = Move("parry")
DODGE: Final = Move("dodge")
PARRY_COUNTER: Final = Move("parry_counter")
COUNTER: Final = Move("counter", (flag("retreating"),))
COUNTER_WITHOUT_RETREAT: Final = Move("counter")
TAKE: Final = Move("take")


@lru_cache(maxsize=256)
def attack(targets: Targets) -> Move:
    return Move("attack", (fighter_choice("target", targets), _BLOW, _AIM))


def shoot(targets: Targets) -> Move:
    return Move("shoot", (fighter_choice("target", targets), _AIM))


@lru_cache(maxsize=256)
def walk(key: str, targets: Targets, most_steps: int) -> Move:
    return Move(key, (number("steps", 1, most_steps, 1), fighter_choice("target", targets)))


@lru_cache(maxsize=256)
def reposition(targets: Targets, most_steps: int, held: str) -> Move:
    guard = choice("guard", ("high", "middle", "low"), "middle" if held != "middle" else "high")
    steps = number("steps", -most_steps, most_steps, 0)
    return Move("reposition", (guard, steps, fighter_choice("target", targets)))


def catalogue(values: Values) -> Sequence[Move]:
    most = values.most_steps
    footwork = walk("advance", (), most), walk("retreat", (), most), reposition((), most, "middle")
    return attack(()), shoot(()), READY, *footwork, WAIT, PARRY, DODGE, PARRY_COUNTER, COUNTER, TAKE
