"""Finds which numbers in a roll come from a server's changes, by resolving its step again without them.

A term does not record the value that it was taken from, and older journals must be explained too. So the step is
resolved twice with its own dice and outcomes, under the duel's values and under the defaults, and the rolls compared.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.audit import figures
from bot.audit.checks import opening
from bot.audit.checks.report import MISSHAPEN
from bot.journal.dice import RecordedDice
from bot.journal.entries import Record
from bot.model.figures import figures_of
from rules.core import house, overruling
from rules.core.dice import Dice, NoDice
from rules.core.errors import Refusal
from rules.core.fight import AnyFight, BaseFight
from rules.core.referee import Referee, State
from rules.core.rolls import Roll, Rolled
from rules.core.rulings import Publish

#: How far back the step may be that made a roll which a later one shows.
_HELD_FOR = 12


class _Watched(BaseFight[Any, Any]):
    rolls: list[Roll]

    def roll(self, roll: Roll) -> Rolled:
        self.rolls.append(roll)
        return super().roll(roll)


class _Watcher(Referee):
    """Notes every roll that the rules make."""

    rolls: list[Roll]

    def fight(self, state: State, dice: Dice | None = None) -> AnyFight:
        fight = _Watched(self.ruleset, self.values, state, dice or NoDice())
        fight.rolls = self.rolls
        return fight

    def rolls_of(self, records: Sequence[Record], record: Record) -> list[Roll]:
        """Each outcome goes as the journal has it, so that the same rolls follow under any values."""
        self.rolls, dice = [], RecordedDice(record.entry.dice)
        source = records[max(0, record.entry.number - 2)]
        before, after = (self.load(each.state, each.entry.state_version) for each in (source, record))
        outcomes = [each for each in (*(event.strike for event in record.events), after.strike) if each]
        verdicts = {place: Publish(each.hit) for place, each in enumerate(outcomes, 1)}
        with suppress(Refusal, *MISSHAPEN):
            if given := record.answer or record.ruling:
                overruling.resolve(self, replace(before, hold=False), dice, given, verdicts)
            elif record.entry.kind == "opened":
                opening.start(self, record.entry, before, dice)
        return self.rolls


def _without_changes(referee: Referee) -> dict[str, Any]:
    """The values with each change taken back. A row that the server added stays, with every number moved."""
    tree: dict[str, Any] = msgspec.to_builtins(referee.values)
    defaults = figures_of(referee).defaults
    for each in figures.changed_settings(referee):
        if each.path in defaults:
            tree = house.merged(tree, house.nested(each.path, defaults[each.path]))
        elif type(each.value) is int and each.value:
            moved = each.value + (1 if each.value < each.field.high else -1)
            tree = house.merged(tree, house.nested(each.path, moved))
        elif each.field.kind == "text":
            tree = house.merged(tree, house.nested(each.path, "1d97+97"))
    return tree


class ChangedTerms:
    def __init__(self, referee: Referee, records: Sequence[Record]) -> None:
        self._records, ruleset = records, referee.ruleset
        self._watchers = []
        if figures.changed_settings(referee):
            unchanged = house.restore_values(ruleset, _without_changes(referee))
            self._watchers = [_Watcher(ruleset, referee.values), _Watcher(ruleset, unchanged)]
        self._found: dict[int, dict[Roll, frozenset[str]]] = {}

    def of(self, roll: Roll, shown_at: int) -> frozenset[str]:
        """The keys of the roll's terms and scales that would be otherwise by default, and `dice` if those would."""
        for number in range(shown_at, max(0, shown_at - _HELD_FOR), -1) if self._watchers else ():
            if number not in self._found:
                self._found[number] = self._compare(self._records[number - 1])
            if roll in self._found[number]:
                return self._found[number][roll]
        return frozenset()

    def _compare(self, record: Record) -> dict[Roll, frozenset[str]]:
        ours, theirs = (each.rolls_of(self._records, record) for each in self._watchers)
        alike: defaultdict[tuple[str, str], list[Roll]] = defaultdict(list)
        for roll in reversed(theirs):
            alike[roll.by, roll.label].append(roll)
        return {roll: _differing(roll, (alike[roll.by, roll.label] or [roll]).pop()) for roll in ours}


def _differing(ours: Roll, theirs: Roll) -> frozenset[str]:
    usual = {*theirs.terms, *theirs.pool, *theirs.scales}
    parts: tuple[Any, ...] = (*ours.terms, *ours.pool, *ours.scales)
    keys = {each.key for each in parts if each.source == "house" and each not in usual}
    other_dice = not ours.pool and (ours.count, ours.sides) != (theirs.count, theirs.sides)
    return frozenset(keys | ({"dice"} if other_dice else set()))
