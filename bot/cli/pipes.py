"""Output that survives an encoding with few characters, as a pipe on Windows has."""

import codecs
import io
import sys
import unicodedata

_STAND_INS = dict(zip("−–─━│▰▱█≈×›·", "----|#.#~x>|", strict=True))
_STAND_INS |= {"→": "->", "←": "<-", "≥": ">=", "≤": "<=", "Σ": "sum"}


def make_safe() -> None:
    """Standard output and error keep their encoding, and write the nearest thing to a character that it lacks."""
    codecs.register_error("fato-nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="fato-nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(char: str) -> str:
    """A picture becomes a star, and a letter with no plain form a question mark."""
    kind = unicodedata.category(char)
    if char in _STAND_INS or kind in ("Mn", "Cf"):
        return _STAND_INS.get(char, "")
    return unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or ("*" if kind[0] == "S" else "?")
