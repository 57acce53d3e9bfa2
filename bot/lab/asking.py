"""Turns what a person asked to simulate into a plan."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from bot.errors import about, refuse
from bot.house import files
from bot.lab.plan import House, Match, Plan, every_pair, preset_corner, referee_for
from bot.wording import words_for
from rules.core.errors import Malformed, Refusal
from rules.core.house import read_changes
from rules.core.phrases import say
from rules.core.reading import Reader, shown
from rules.core.referee import Referee
from rules.lab.bouts import Corner

#: Beyond this, a table of every preset against every other is too wide to read.
MOST_PRESETS = 16

#: Finds the name and sheet that a text stands for, when it is not a preset.
SheetFinder = Callable[[Referee, str], tuple[str, dict[str, Any]]]


@dataclass(frozen=True, kw_only=True)
class Question:
    ruleset: str
    rulebook: str = ""
    houses: Sequence[House]
    #: The first house was not asked for, and is there for comparison.
    has_baseline: bool = False
    #: Each a preset or another sheet; None is the default preset. With no sides, every preset meets every other.
    sides: tuple[str | None, str | None] | None
    levels: tuple[str, str]
    terms: str = ""
    duels: int
    seed: int = 0


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Says which file a refusal is about, since a simulation may read several."""
    try:
        yield
    except Refusal as refusal:
        raise Malformed(say("lab-in-file", text=name), *refusal.problems) from refusal


def read_house(referee: Referee, name: str, text: str) -> House:
    """A file as `/setup house` takes it: changes from the rule set's defaults."""
    with about(referee), in_file(name):
        return House(name, read_changes(referee.ruleset, files.parse(text, referee.ruleset.key)[1]))


def plan_for(question: Question, language: str, find: SheetFinder) -> Plan:
    """The baseline is left out if a side needs a preset or gear that only the other house has."""
    try:
        return _plan(question, language, find)
    except Refusal:
        if not question.has_baseline:
            raise
    return _plan(replace(question, houses=question.houses[1:]), language, find)


def _plan(question: Question, language: str, find: SheetFinder) -> Plan:
    """Sheets are read and checked under each set of house values, since those may change presets and gear."""
    matches: list[Match] = []
    for place, house in enumerate(question.houses):
        referee = referee_for(question.ruleset, question.rulebook, house)
        with about(referee):
            matches += _matches(question, language, find, referee, place)
            options = _options(referee, question.terms)
    return Plan(
        ruleset=question.ruleset,
        rulebook=question.rulebook,
        houses=list(question.houses),
        matches=matches,
        matrix=question.sides is None,
        options=options,
        duels=question.duels,
        seed=question.seed,
    )


def _matches(question: Question, language: str, find: SheetFinder, referee: Referee, house: int) -> list[Match]:
    words = words_for(language, referee)
    if question.sides is None:
        if len(referee.values.presets) > MOST_PRESETS:
            refuse("lab-too-many-presets", count=len(referee.values.presets), most=MOST_PRESETS)
        return every_pair(words, referee, house, question.levels[0])

    def corner(text: str | None, level: str) -> Corner:
        if preset := _preset(referee, text):
            return preset_corner(words, referee, preset, level)
        name, sheet = find(referee, text or "")
        return Corner(name, referee.sheet(sheet, npc=True), level)

    return [Match(house, *map(corner, question.sides, question.levels))]


def _preset(referee: Referee, text: str | None) -> str | None:
    if text is None:
        return referee.ruleset.default_preset
    try:
        return Reader(referee.ruleset.folder, referee.values.labels).key(text, "preset", referee.values.presets)
    except Refusal:
        return None


def _options(referee: Referee, text: str) -> dict[str, Any]:
    """Words that are no tag would bind only people, so here they are a mistake."""
    if not text:
        return {}
    # It brings in discord.py, which a simulation with no terms never needs.
    from bot.duels.setup.terms import read_terms

    terms = read_terms(referee, text, 0)
    if terms.note:
        valid = tuple(each.key for each in referee.option_fields)
        refuse("term-is-unknown", text=shown(terms.note), near="", option=valid)
    return terms.options
