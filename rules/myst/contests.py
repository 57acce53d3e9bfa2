"""Contests outside combat: the highest total wins, and the margin says by how much."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.phrases import Phrase, say
from rules.core.rolls import HOUSE, SHEET, Roll, Rolled, Term, evaluate
from rules.myst.open_ended import three_d10, throw
from rules.myst.values import Values


def contest(values: Values, scores: Mapping[str, Sequence[int]], rounds: int, feeding: bool, dice: Dice) -> list[Event]:
    """Over several rounds the totals are summed or, if `feeding`, each round sets the next one's bonuses."""
    events: list[Event] = []
    totals = dict.fromkeys(scores, 0)
    for number in range(1, rounds + 1):
        last = min(totals.values())
        carried = {each: (total - last) * values.contest_carry // 100 * feeding for each, total in totals.items()}
        rolls = [evaluate(_roll(values, each, scores[each], carried[each]), dice) for each in scores]
        totals = {each.roll.by: each.total + (0 if feeding else totals[each.roll.by]) for each in rolls}
        events += _triples(rolls)
        if rounds == 1:
            return [*events, Event(_result(values, totals), tuple(rolls)), *_placings(totals)]
        leaders, margin = _lead(totals)
        events.append(Event(say("contest-round", round=number, who=leaders, margin=margin), tuple(rolls)))
    return [*events, Event(_result(values, totals)), *_placings(totals)]


def _roll(values: Values, who: str, scores: Sequence[int], carried: int) -> Roll:
    keys = ("primary", "secondary")
    terms = [Term(keys[index] if index < len(keys) else "modifier", score, SHEET) for index, score in enumerate(scores)]
    return three_d10(values, who, "action", "contest", [*terms, Term("lead", carried, HOUSE)])


def _triples(rolls: Sequence[Rolled]) -> Iterator[Event]:
    """A contest compares totals alone, so a triple is only pointed out."""
    for rolled in rolls:
        if face := throw(rolled).triple:
            yield Event(say("triple", who=rolled.roll.by, face=face, effect="total"))


def _lead(totals: Mapping[str, int]) -> tuple[tuple[str, ...], int]:
    """Who is ahead, and their margin over the second: 0 if several are level."""
    best, *rest = sorted(totals.values(), reverse=True)
    return tuple(each for each, total in totals.items() if total == best), best - rest[0] if rest else 0


def _result(values: Values, totals: Mapping[str, int]) -> Phrase:
    leaders, margin = _lead(totals)
    if not margin:
        return say("contest-tied", who=leaders, total=totals[leaders[0]])
    width = "narrow" if margin <= values.narrow_margin else "wide" if margin >= values.wide_margin else "clear"
    return say("contest-won", who=leaders, total=totals[leaders[0]], margin=margin, width=width)


def _placings(totals: Mapping[str, int]) -> Iterator[Event]:
    """The order of arrival, when there are more than two."""
    if len(totals) > 2:
        yield Event(say("contest-order", who=tuple(sorted(totals, key=lambda each: -totals[each]))))
