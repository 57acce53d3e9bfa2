"""Tries a new rulebook out before anyone plays it: can its moves be paid for, does a fight end, and how does one go?"""

from collections.abc import Iterator
from itertools import combinations, cycle, islice
from statistics import median_low
from typing import Any, NamedTuple

from msgspec import Struct

from rules.book import affording
from rules.book.loading import refuse
from rules.book.model import PASS, TAKE, Book
from rules.book.pools import Pool
from rules.core import engine, sheets
from rules.core.contract import AnyRuleSet
from rules.core.dice import Chance, ChanceDice
from rules.core.errors import Refusal
from rules.core.events import Event
from rules.core.fight import AnyFight
from rules.core.moves import Answer, Decision
from rules.core.phrases import Phrase, say
from rules.core.random_play import random_value
from rules.core.reading import at_line
from rules.core.referee import Referee
from rules.core.rulings import Entrant

#: It plays this many duels, or fewer if they take more than this many steps in all.
DUELS, MOST_EFFORT = 400, 4_000_000
#: Duels between other sheets, if none between the presets has a winner.
_OTHER_DUELS = 60
#: About what it costs to take one answer, apart from its formulas.
_ANSWER_EFFORT = 150
_LONGEST_SAMPLE = 8
_MOST_UNREAD = 10

Sheet = dict[str, Any]


class Sample(NamedTuple):
    """An exchange that hits, if there was one. The fighters are `a` and `b`."""

    presets: tuple[str, str]
    steps: list[tuple[Answer, list[Event]]]


class Review(Struct):
    notes: list[Phrase] = []
    sample: Sample | None = None
    #: For each preset, its duels against the others and those that it won. A lone preset plays itself, as challenger.
    played: dict[str, int] = {}
    won: dict[str, int] = {}
    draws: int = 0
    #: The length of each duel.
    rounds: list[int] = []
    attacks: list[int] = []

    @property
    def duels(self) -> int:
        return len(self.rounds)

    @property
    def typical_length(self) -> tuple[int, int]:
        """The median rounds and attacks."""
        return median_low(self.rounds), median_low(self.attacks)


def review(ruleset: AnyRuleSet, chance: Chance, duels: int = DUELS) -> Review:
    """Refuses a file that makes no game. The same chance gives the same review."""
    referee = Referee(ruleset)
    book: Book = ruleset.values.book
    problems, notes = affording.unaffordable(referee, book)
    if not (book.has_last_round or _can_put_out(book)):
        problems += at_line(book.health.size.line, [say("book-cannot-end")])
    refuse(problems)
    table = _Table(referee, book, chance)
    table.found.notes += notes
    table.play_presets(duels)
    if table.ran_on:
        refuse([say("book-runs-on-in-trial")])
    if not table.knock_outs and not book.has_last_round:
        table.play_others()
        if not table.knock_outs:
            refuse(at_line(book.health.size.line, [say("book-never-ended", count=table.duels)]))
    table.found.notes += table.notes()
    return table.found


def _can_put_out(book: Book) -> bool:
    effects = list(affording.every_effect(book))
    harmed = [each.pool for each in book.actions.values() if each.damage]
    harmed += [each.pool for each in effects if each.damage]
    harmed += [pool for pool in book.pools.values() if pool.regain and "-" in pool.regain.text]
    return book.out is not None or any(each.out for each in effects) or any(map(_reaches_the_vitals, harmed))


def _reaches_the_vitals(pool: Pool | None) -> bool:
    return pool is not None and (pool.vital or _reaches_the_vitals(pool.overflow))


class _Table:
    def __init__(self, referee: Referee, book: Book, chance: Chance) -> None:
        self.referee = referee
        self.book = book
        self.chance = chance
        self.found = Review()
        self.effort = self.duels = self.knock_outs = self.undecided = 0
        self.ran_on = False
        self.mishaps: dict[tuple[str, str], None] = {}

    def play_presets(self, duels: int) -> None:
        found, presets = self.found, list(self.referee.values.presets)
        pairs = list(combinations(presets, 2))
        # Neighbours first, so that every preset has played if the steps run out.
        pairs.sort(key=lambda pair: (presets.index(pair[1]) - presets.index(pair[0])) % len(presets))
        both_ways = [each for pair in pairs for each in (pair, pair[::-1])] or [(presets[0], presets[0])]
        for first, second in islice(cycle(both_ways), max(duels - duels % len(both_ways), len(both_ways))):
            if self.effort > MOST_EFFORT:
                break
            fight, steps = self.duel(self.referee.preset(first), self.referee.preset(second))
            winner = {"a": first, "b": second if pairs else None}.get(fight.state.ending.winner)
            for preset in dict.fromkeys((first, second)):
                found.played[preset] = found.played.get(preset, 0) + 1
                found.won[preset] = found.won.get(preset, 0) + (preset == winner)
            found.draws += fight.state.ending.winner is None
            found.rounds.append(fight.state.round)
            found.attacks.append(sum(bool(event.blow) for _, events in steps for event in events))
            self.undecided += fight.state.ending.reason in ("stalemate", "rounds")
            if found.sample is None or not _hits(found.sample.steps):
                found.sample = Sample((first, second), _first_hit(steps))

    def play_others(self) -> None:
        self.effort = MOST_EFFORT // 2
        for count in range(_OTHER_DUELS):
            if self.knock_outs or self.effort > MOST_EFFORT:
                break
            self.duel(self.any_sheet(strong=count % 2 == 0), self.any_sheet(strong=False))

    def any_sheet(self, *, strong: bool) -> Sheet:
        """With every number at its highest, or with each at either end."""
        sheet = {
            each.key: affording.extremes(each)[strong or self.chance() < 0.3]
            if each.kind == "number"
            else random_value(each, self.chance)
            for each in self.referee.sheet_fields
        }
        try:
            return sheets.as_data(sheets.make_sheet(self.referee.ruleset, self.referee.values, sheet, npc=True))
        except Refusal:
            return self.referee.preset()

    def duel(self, first: Sheet, second: Sheet) -> tuple[AnyFight, list[tuple[Answer, list[Event]]]]:
        referee, dice, steps = self.referee, ChanceDice(self.chance), []
        opening = referee.start([Entrant("a", "a", first, npc=True), Entrant("b", "b", second, npc=True)], {}, dice)
        fight = referee.fight(opening.state, dice)
        decisions = engine.run(fight, referee.catalogue)
        while decisions and self.effort <= 2 * MOST_EFFORT:
            self.effort += fight.state.effort + _ANSWER_EFFORT + self.book.steps_to_offer
            fight.events, answer = [], self.answer(decisions[0])
            engine.take(fight, answer)
            decisions = engine.run(fight, referee.catalogue)
            steps.append((answer, fight.events))
        self.duels, self.effort = self.duels + 1, self.effort + fight.state.effort + 10 * _ANSWER_EFFORT
        if decisions:
            refuse([say("book-runs-on-in-trial")])
        self.ran_on |= fight.state.ending.reason == "annulled"
        self.knock_outs += fight.state.ending.reason in ("victory", "all_out")
        for event in (*opening.events, *(each for _, events in steps for each in events)):
            if event.phrase.key.startswith("book-mishap-"):
                self.mishaps[event.phrase.key, str(event.phrase.args["at"])] = None
        return fight, steps

    def answer(self, decision: Decision) -> Answer:
        """Any move but giving up, with its defaults; an attack three times as likely as anything else."""
        moves = []
        for move in decision.usual:
            action = self.book.actions.get(move.key)
            moves += [move] * (0 if move.key in (PASS, TAKE) else 3 if action and action.is_attack else 1)
        move = moves[int(self.chance() * len(moves))] if moves else decision.moves[0]
        return Answer(decision.fighter, move.key, engine.with_defaults(move, self.referee.catalogue))

    def notes(self) -> Iterator[Phrase]:
        for key, line in self.mishaps:
            yield from at_line(int(line), [say("book-met-in-trial", kind=key.removeprefix("book-mishap-"))])
        if self.undecided * 20 > self.found.duels and not self.book.has_last_round:
            yield say("book-often-undecided", count=self.undecided, most=self.found.duels)
        for at, name in self.book.unread[:_MOST_UNREAD]:
            yield from at_line(at, [say("book-field-is-unread", text=name)])
        if (others := len(self.book.unread) - _MOST_UNREAD) > 0:
            yield say("book-more-fields-are-unread", count=others)
        for move in self.book.actions.values():
            if move.may_be_misaimed:
                yield from at_line(move.line, [say("book-aimed-at-an-enemy", name=move.key)])
            if move.is_attack and move.roll and not (move.against or move.defences or move.hits_if or move.fumble):
                yield from at_line(move.line, [say("book-roll-is-unopposed", name=move.key)])


def _hits(steps: list[tuple[Answer, list[Event]]]) -> bool:
    return any(event.blow and event.blow.damage for _, events in steps for event in events)


def _first_hit(steps: list[tuple[Answer, list[Event]]]) -> list[tuple[Answer, list[Event]]]:
    """From the attacker's move to the blow; or else the first steps."""
    for place, (_, events) in enumerate(steps):
        if blow := next((event.blow for event in events if event.blow and event.blow.damage), None):
            start = max((each for each in range(place + 1) if steps[each][0].fighter == blow.by), default=place)
            return steps[start : place + 1][-_LONGEST_SAMPLE:]
    return steps[:2]
