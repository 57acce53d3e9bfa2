"""Provable dice: each is fixed by a secret whose hash was published before it was rolled."""

import hmac
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from secrets import token_hex

from msgspec import Struct


class Die(Struct, frozen=True, array_like=True):
    roller: str
    purpose: str
    index: int
    sides: int
    face: int


def new_secret() -> str:
    return token_hex(32)


def commitment(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def face(secret: str, nonce: str, roller: str, purpose: str, index: int, sides: int) -> int:
    """Draws 64 bits, and draws again if they fall in the remainder that would favour the low faces."""
    fair = 2**64 - 2**64 % sides
    for attempt in count():
        message = f"{nonce}|{roller}|{purpose}|{index}|{attempt}".encode()
        drawn = int.from_bytes(hmac.digest(bytes.fromhex(secret), message, "sha256")[:8])
        if drawn < fair:
            break
    return drawn % sides + 1


class ProvableDice:
    """The dice of one step. The same secret and nonce give the same dice again."""

    def __init__(self, secret: str, nonce: str) -> None:
        self._secret = secret
        self._nonce = nonce
        self._drawn: Counter[tuple[str, str]] = Counter()
        self.rolled: list[Die] = []

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        index = self._drawn[roller, purpose]
        self._drawn[roller, purpose] += 1
        die = Die(roller, purpose, index, sides, face(self._secret, self._nonce, roller, purpose, index, sides))
        self.rolled.append(die)
        return die.face


class RecordedDice:
    """A step's dice as its entry has them, for resolving it again. One that it lacks is noted, and stood in for."""

    #: More stand-ins than this mean that the step will never end.
    PATIENCE = 2000

    def __init__(self, dice: Iterable[Die]) -> None:
        self._recorded = {(die.roller, die.purpose, die.index): die for die in dice}
        self._counted: Counter[tuple[str, str]] = Counter()
        self.drawn: list[Die] = []
        self.missing: list[Die] = []

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        index = self._counted[roller, purpose]
        self._counted[roller, purpose] += 1
        die = self._recorded.get((roller, purpose, index))
        if die is None or die.sides != sides:
            if len(self.missing) >= self.PATIENCE:
                raise RuntimeError("the step draws dice without end")
            die = Die(roller, purpose, index, sides, face("00", "", roller, purpose, index, sides))
            self.missing.append(die)
        self.drawn.append(die)
        return die.face
