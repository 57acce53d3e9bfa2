"""The steps of a duel in a few words each, for a Fato who is about to undo, overrule or settle a dispute."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.cards.form import Option
from bot.cards.story import choices
from bot.journal.entries import Record
from bot.text import LABEL_GAP
from rules.core.events import REVEALED, Event
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.core.working import veiled

#: Stands for the held outcome in a list of outcomes.
HELD = "held"


class Point(NamedTuple):
    """Where an undo can go back to: the number that names it, its first step, and all that it would withdraw."""

    entry: int
    step: Record
    taken: Sequence[Record]
    #: It takes back only the overruling of its step.
    overruling: bool = False


class Outcome(NamedTuple):
    entry: int
    place: int
    event: Event


class Lookback(NamedTuple):
    default: Point | None = None
    points: Sequence[Point] = ()
    outcomes: Sequence[Outcome] = ()


def move(words: Words, referee: Referee, record: Record) -> str:
    """Who moved and how, which for a sealed choice is not said."""
    answer = record.answer
    known = referee.catalogue.get(answer.move) if answer else None
    if answer is None or known is None:
        return ""
    if "answer" in record.entry.seals:
        return LABEL_GAP.join([words.fighter(answer.fighter), words("step-is-sealed")])
    chosen = {each.key: value for each in known.fields if (value := answer.fields.get(each.key)) != each.default}
    return LABEL_GAP.join([words.fighter(answer.fighter), *choices(words, known, chosen)])


def step(words: Words, referee: Referee, record: Record, hidden: Collection[str] = ()) -> str:
    """A step in one line: its move and its outcomes, or what it ruled."""
    events = [each for each in record.events if each.phrase.key != REVEALED]
    told = [each for each in events if each.strike] or events[: record.entry.kind == "ruling"]
    parts = [move(words, referee, record), " ".join(words.phrase(veiled(each, hidden).phrase) for each in told)]
    return " → ".join(filter(None, parts))


def label(words: Words, referee: Referee, point: Point) -> str:
    text = step(words, referee, point.step)
    return f"#{point.entry} {words('point-is-overruling') + ' ' if point.overruling else ''}{text}"


def point_options(words: Words, referee: Referee, lookback: Lookback) -> list[Option]:
    return [
        Option(str(each.entry), label(words, referee, each), _extent(words, each), each is lookback.default)
        for each in lookback.points
    ]


def _extent(words: Words, point: Point) -> str:
    if point.step.entry.kind == "ruling" or point.overruling:
        return words("point-takes-a-ruling")
    moves = sum(each.entry.kind == "answer" for each in point.taken)
    return words("point-takes", count=moves, outcomes=sum(len(each.strikes) for each in point.taken))


def outcome_options(words: Words, lookback: Lookback, held: str) -> list[Option]:
    """The held outcome, if `held` words one, and then the others. The first is picked."""
    listed = [(HELD, held)] if held else []
    listed += [(f"{at}.{place}", f"#{at} {words.phrase(event.phrase)}") for at, place, event in lookback.outcomes]
    return [Option(value, text, chosen=not index) for index, (value, text) in enumerate(listed)]
