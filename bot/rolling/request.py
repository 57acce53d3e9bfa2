"""Reads all that is typed for `/roll`: how many times, the dice with any scores in them, and what they are for."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from bot.rolling import notation
from bot.rolling.notation import MAX_LENGTH, Expression
from rules.core.errors import Ambiguous, Illegal, Malformed
from rules.core.phrases import say
from rules.core.reading import shown
from rules.formula import parsing
from rules.formula.limits import MAX_DEPTH, MAX_DICE

MAX_TIMES = 20

_LABEL = re.compile(r"\[([^\[\]]*)\]")
_TIMES_FIRST = re.compile(r"(\d{1,9})(?:[x×] | ?# ?| (?:volte|times) )(?=\S)", re.IGNORECASE)
_TIMES_LAST = re.compile(r" (?:per )?(\d{1,9}) (?:volte|times)\b", re.IGNORECASE)
#: As likely to multiply as to repeat: `6x4d6` and `1d20 x2`.
_EITHER = re.compile(r"(?P<times>\d{1,9})x(?P<dice>\d*d.*)|(?P<first>.+) x(?P<last>\d{1,9})(?: .*)?", re.IGNORECASE)
#: Words after the dice that are more dice, or a sum.
_MORE_DICE = re.compile(r"^[\d+\-*/<>=!(]|(?<!\w)\d*d\d|[+\-*/] ?\d")
_TWO_DICE = re.compile(r"\b(?:(?:dis)?adv(?:antage)?|s?vantaggio)\b")


class Score(NamedTuple):
    key: str
    value: int


class Request(NamedTuple):
    expression: Expression
    times: int = 1
    reason: str = ""
    #: The scores that the dice use.
    scores: tuple[Score, ...] = ()


def read(typed: str, scores: Mapping[str, Score] | None = None) -> Request:
    """`scores` are the character's, by each way to spell them, as `parsing.normal` writes it."""
    text = " ".join(unicodedata.normalize("NFKC", typed[: MAX_LENGTH + 1]).split())
    if len(text) > MAX_LENGTH:
        raise Illegal(say("dice-too-long", most=MAX_LENGTH, depth=MAX_DEPTH))
    times, text = _times(text)
    dice, _, comment = text.partition("#")
    labels = [each.strip() for each in _LABEL.findall(dice)]
    expression, used, rest = _longest_roll(_LABEL.sub(" ", dice).split(), scores or {})
    reason = ", ".join(filter(None, (*labels, rest, comment.strip())))
    pools = list(notation.pools(expression.term))
    if times * sum(each.number for each in pools) > MAX_DICE:
        raise Illegal(say("dice-too-many", most=MAX_DICE))
    if _TWO_DICE.search(parsing.normal(rest)) and all(each.kept == each.number for each in pools):
        raise Ambiguous(say("dice-advantage", text=shown(rest)))
    return Request(expression, times, reason, used)


def _times(text: str) -> tuple[int, str]:
    found = _TIMES_FIRST.match(text) or _TIMES_LAST.search(text)
    if found is None and (either := _EITHER.fullmatch(text)):
        dice, times = either["dice"] or either["first"], either["times"] or either["last"]
        raise Ambiguous(say("dice-times-or-product", text=shown(dice), count=times))
    if found and not 1 <= int(found[1]) <= MAX_TIMES:
        raise Illegal(say("dice-too-often", most=MAX_TIMES))
    return (int(found[1]), text[: found.start()] + text[found.end() :]) if found else (1, text)


def _longest_roll(words: list[str], scores: Mapping[str, Score]) -> tuple[Expression, tuple[Score, ...], str]:
    """The most words from the start that make a roll, and the rest, which say what it is for."""
    faults = []
    for count in range(len(words), 0, -1):
        rest = " ".join(words[count:])
        if _MORE_DICE.search(parsing.normal(rest)):
            continue
        text, used = _with_scores(parsing.normal(" ".join(words[:count])), scores)
        try:
            return notation.parse(text), used, rest
        except Malformed as fault:
            faults.append(fault)
    # With fewer words, an unknown name is quoted without the reason that follows it.
    names = [each for each in reversed(faults) if each.problems[0].key == "dice-unknown-name"]
    raise (*names, *faults, Malformed(say("dice-are-missing", text="")))[0]


def _with_scores(text: str, scores: Mapping[str, Score]) -> tuple[str, tuple[Score, ...]]:
    """Puts each score's value in place of its name, wherever a number could stand."""
    used: dict[Score, None] = {}

    def value(found: re.Match[str]) -> str:
        score = scores[found[2]]
        used[score] = None
        return f"{found[1]}{score.value}" if score.value >= 0 else f"{found[1]}({score.value})"

    names = "|".join(map(re.escape, sorted(scores, key=len, reverse=True)))
    pattern = rf"(^|[-+*/(<>=] ?)[@$]?({names})(?:(?![a-z])|(?=d[0-9%]))"
    return (re.sub(pattern, value, text) if scores else text), tuple(used)
