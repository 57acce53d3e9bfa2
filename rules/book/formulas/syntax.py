"""Parses a formula, and says what was probably meant when it cannot."""

import re
from functools import lru_cache

from rules.book.limits import MAX_FORMULA
from rules.core.errors import Ambiguous, Malformed
from rules.core.phrases import say
from rules.core.reading import shown
from rules.formula.limits import MAX_DEPTH, MAX_NUMBER
from rules.formula.parsing import Unreadable, normal, parse
from rules.formula.tree import Call, Tree, walk

_THOUSANDS = re.compile(r"(?<![\w.])[1-9]\d{0,2}\.\d{3}(?!\d)")
_DECIMAL_COMMA = re.compile(r"\d+,\d+")
#: Common slips, each with the advice for it. The first that is found is given.
_SLIPS = {
    "comma": _DECIMAL_COMMA,
    "dice": re.compile(r"[\d)]d ?[a-z]|\dd \d"),
    "choice": re.compile(r"[-+*/] ?(se|if) [^(]|\?"),
    "signs": re.compile(r"=>|=<|&|\||:|\^"),
    "braces": re.compile(r"[\[\]{}]"),
    "spaces": re.compile(r"[a-z_]{2} [a-z_]{2}"),
}


@lru_cache(maxsize=2048)
def tree_of(typed: str) -> Tree:
    text = normal(typed[: 4 * MAX_FORMULA])
    if len(text) > MAX_FORMULA or len(typed) > 4 * MAX_FORMULA:
        raise Malformed(say("book-formula-too-long", most=MAX_FORMULA, depth=MAX_DEPTH))
    if found := _THOUSANDS.search(text):
        raise Ambiguous(say("book-thousands", text=found[0]))
    try:
        tree = parse(text)
    except Unreadable as error:
        raise _explained(error, text) from error
    comma = _DECIMAL_COMMA.search(text)
    if comma and any(isinstance(each, Call) and len(each.arguments) > 2 for each in walk(tree)):
        raise Ambiguous(say("book-comma-or-decimal", text=comma[0]))
    return tree


def _explained(error: Unreadable, text: str) -> Malformed:
    if error.why == "depth":
        return Malformed(say("book-formula-too-long", most=MAX_FORMULA, depth=MAX_DEPTH))
    if error.why == "number":
        return Malformed(say("book-number-too-big", most=MAX_NUMBER))
    stop = len(text) - len(error.rest)
    around = text[max(0, stop - 3) : stop + 3]
    slip = next((name for name, pattern in _SLIPS.items() if pattern.search(around)), "none")
    if text.count("(") != text.count(")"):
        slip = "brackets"
    elif slip in ("none", "spaces") and _SLIPS["choice"].search(text):
        slip = "choice"
    return Malformed(say("book-unreadable", name=shown(text), text=shown(error.rest), slip=slip))
