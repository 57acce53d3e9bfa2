"""Reads a formula's text into a tree, with Lark."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Literal

from rules.core.names import normalized
from rules.formula.limits import MAX_DEPTH, MAX_NUMBER
from rules.formula.tree import ONE, ZERO, Brackets, Call, Chain, Choice, Dice, Name, Number, Prefix, Tree, Word

if TYPE_CHECKING:
    from lark import Lark

_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("“”«»", '"')
)
_IS, _IS_NOT = re.compile(r" (è|é|e'|is) "), re.compile(r" (non (è|é|e')|is not) ")
_SAME = {"==": "=", "<>": "!=", "x": "*", "k": "kh", "d": "dl"}


class Unreadable(Exception):
    """`rest` is the text from where reading stopped, and is empty if it ended too soon."""

    def __init__(self, why: Literal["syntax", "depth", "number"], rest: str = "") -> None:
        super().__init__(why, rest)
        self.why = why
        self.rest = rest


def normal(typed: str) -> str:
    """In lower case, with plain signs and single spaces, and without accents."""
    text = " ".join(normalized("NFKC", typed.translate(_SIGNS)).casefold().split())
    letters = normalized("NFKD", _IS.sub(" = ", _IS_NOT.sub(" != ", text)))
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))


def parse(text: str) -> Tree:
    """The tree of text that is already `normal`. The caller bounds its length."""
    from lark import UnexpectedInput, UnexpectedToken

    if max(accumulate((each == "(") - (each == ")") for each in text), default=0) > MAX_DEPTH:
        raise Unreadable("depth")
    try:
        tree: Any = _parser().parse(text)
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise Unreadable("syntax", "" if ended else text[error.pos_in_stream :]) from error
    assert isinstance(tree, Tree)
    return tree


@cache
def _parser() -> Lark:
    # Importing Lark and building its tables take a tenth of a second, and most commands never need them.
    from lark import Lark

    builders: dict[str, Callable[[list[Any]], object]] = {
        "number": lambda parts: _number(str(parts[0])),
        "word": lambda parts: Word(parts[0][1:-1]),
        "name": lambda parts: Name(tuple(each.rstrip("'") for each in parts)),
        "call": lambda parts: Call(parts[0], tuple(parts[1:])),
        "brackets": lambda parts: Brackets(parts[0]),
        "signed": lambda parts: Prefix("-" if parts[0] == "-" else "+", parts[1]),
        "denial": lambda parts: Prefix("not", parts[0]),
        "choice": lambda parts: Choice(parts[0], parts[1], parts[2] or ZERO),
        "either": lambda parts: Chain("or", tuple(parts), ()),
        "both": lambda parts: Chain("and", tuple(parts), ()),
        "comparison": lambda parts: _chain("comparison", parts),
        "sum": lambda parts: _chain("sum", parts),
        "product": lambda parts: _chain("product", parts),
        "dice": _dice,
        "keep": tuple,
        "test": tuple,
    }
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", transformer=SimpleNamespace(**builders))


def _number(digits: str) -> Number:
    value = Fraction(digits.rstrip("%")) / (100 if digits.endswith("%") else 1)
    if abs(value) > MAX_NUMBER or value.denominator > MAX_NUMBER:
        raise Unreadable("number")
    return Number(int(value) if value.denominator == 1 else value, digits.endswith("%"))


def _chain(kind: Literal["sum", "product", "comparison"], parts: list[Any]) -> Chain:
    return Chain(kind, tuple(parts[::2]), tuple(_SAME.get(str(sign), str(sign)) for sign in parts[1::2]))


def _dice(parts: list[Any]) -> Dice:
    count, faces, early, keep, test = parts
    rule, some, middle = keep or ("", None, None)
    sign, goal, late = test or ("", ZERO, None)
    sides = faces if isinstance(faces, Tree) else Number(100 if faces == "%" else 3)
    explodes, keeps = str(early or middle or late or ""), _SAME.get(str(rule), str(rule))
    return Dice(count or ONE, sides, faces == "df", explodes, keeps, some or ONE, str(sign), goal)
