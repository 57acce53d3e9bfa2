"""Scores and ticks as people write them: `6/10`, `7 (+3)`, `●●●○○`, `☑`, and `//` for none."""

import re
from decimal import Decimal
from typing import NamedTuple

from bot.sheets.document import known_as
from rules.core.names import fold
from rules.core.reading import LOOSE_DASH

FILLED = frozenset("•●⬤⚫★⭐🌟✭■◼◾⬛▪◆♦🔶🔷🔸🔹▰▮█▓♥❤🔴🔵🟢🟡🟠🟣🟥🟦🟩🟨🟧🟪∙◉")
EMPTY = frozenset("○◯◦⚪☆✩□◻◽⬜▫◇♢▱▯░▒♡🤍☐")
_DARK = frozenset("⚫⬛◼◾🖤")
_YES, _NO = frozenset("☑☒✅✔✓🗸"), frozenset("☐❌✖✗✘🚫")
_NONE = re.compile(r"[/\\\-–—_∅ø✗✘❌🚫 ]++|n[./]?[ad]\.?", re.IGNORECASE)
_FIGURE = re.compile(r"([+\-−–]?\d{1,12}(?:[.,]\d{1,12})?)(e[+-]\d{1,2}(?!\d))?", re.IGNORECASE)
_OUT_OF = re.compile(r"\s*+(?:/|su\b|out of\b|of\b)\s*+(\d{1,9})", re.IGNORECASE)
_UNIT = re.compile(r"\s*+(km/h|[^\W\d]++\.?|%)")
_ASIDE = re.compile(r"[(\[{].*|(?:[-–—,;]\s*+)?(?!o\b|or\b)[^\W\d].*", re.DOTALL)


class Score(NamedTuple):
    figure: str
    #: The top of the scale that it was given on.
    out_of: int | None = None
    #: Whatever else was written beside it.
    aside: str = ""


def is_none(text: str) -> bool:
    return bool(_NONE.fullmatch(text.replace("\ufe0f", "").strip()))


def tick(text: str) -> bool | None:
    """Whether a box is ticked, if that is all that the text is."""
    marks = set(text) - set(" \t\ufe0f[]()")
    return True if marks and marks <= _YES else False if marks and marks <= _NO else None


def read(text: str) -> Score | None:
    """None if the text has no figure, or more than one way to read it."""
    dash = LOOSE_DASH if text.startswith(LOOSE_DASH) else ""
    text = text.removeprefix(dash).replace("\ufe0f", "").strip()
    found = _FIGURE.search(text)
    before = text[: found.start()] if found else text
    if found is None or any(char.isalpha() for char in before):
        said = next((at for at, char in enumerate(text) if char.isalnum()), len(text))
        dots = _dots(text[:said])
        return None if dots is None else Score(str(dots), aside=text[said:])
    if re.search(r"[-−–]\s++$", before):
        dash = LOOSE_DASH
    figure = f"{Decimal(found[0].replace(',', '.')).normalize():f}" if found[2] and found[0].isascii() else found[1]
    score = _with_the_rest(dash + figure, text[found.end() :])
    dots = _dots(before)
    if score and dots is not None and dots > 1 and str(dots) != figure:
        return score._replace(aside=before.strip())
    return score


def _with_the_rest(figure: str, rest: str) -> Score | None:
    scale = _OUT_OF.match(rest)
    rest = rest[scale.end() :] if scale else rest
    if (unit := _UNIT.match(rest)) and (unit[1] in ("%", "km/h") or fold(unit[1].rstrip(".")) in known_as("unit")):
        rest = rest[unit.end() :]
    out_of = int(scale[1]) if scale else None
    if not any(char.isalnum() for char in rest):
        return Score(figure, out_of)
    aside = re.sub(r"^[^\w(\[{+*/=<>→,;–—-]*+", "", rest)
    return Score(figure, out_of, aside) if _ASIDE.fullmatch(aside) and not rest[0].isalpha() else None


def _dots(text: str) -> int | None:
    """How many are filled, of a row of marks that may go on with empty ones."""
    groups = re.sub(r"^[\s:=>»➤→~\[(]++", "", text).split()
    if len(groups) > 1 and len(groups[0]) > 1 == len(groups[-1]):
        # A mark by itself after the row parts it from what follows.
        groups.pop()
    marks = "".join(groups).rstrip("]),;.")
    if not marks or set(marks) <= EMPTY:
        return 0 if marks else None
    count = len(marks) - len(marks.lstrip(marks[0]))
    is_mark = marks[0] in FILLED or (count > 1 and ord(marks[0]) > 0x2500 and marks[0] not in EMPTY)
    return count if is_mark and set(marks[count:]) <= (EMPTY | _DARK) - {marks[0]} else None
