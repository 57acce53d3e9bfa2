"""Finds the moves and defences that no sheet could ever pay for."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.book.formulas.moment import Formula, Moment
from rules.book.formulas.nodes import CHANGING, FIGHTERS, GATE
from rules.book.model import Book, Effect, Use
from rules.book.pools import Pool
from rules.core.fields import Field, Value
from rules.core.phrases import Phrase, say
from rules.core.reading import at_line
from rules.core.referee import Referee

#: How many sheets it tries in all. Past that, a move is given the benefit of the doubt.
_MOST_TRIED = 3000


def every_effect(book: Book) -> Iterator[Effect]:
    for use in (*book.actions.values(), *book.defences.values()):
        yield from use.effects
    for triggers in book.triggers.values():
        yield from (effect for _, effect in triggers)


def extremes(field: Field) -> tuple[Value, ...]:
    match field.kind:
        case "number":
            return (int(field.low), int(field.high)) if field.whole else (field.low, field.high)
        case "many":
            return (), field.choices
    return field.choices or (False, True)


class _Search:
    """Changes one field at a time, keeping whatever leaves more to spare. The budget is left out of it."""

    def __init__(self, referee: Referee, book: Book) -> None:
        self.referee = referee
        self.book = book
        self.tried = 0
        self.state = referee.ruleset.state(fighters={}, options=referee.ruleset.options(), round=1)
        self.refilled = {effect.pool for effect in every_effect(book) if effect.healing}

    def figures(self, sheet: Any, use: Use, pool: Pool) -> tuple[int, int]:
        """The most that the pool can hold, and the cost."""
        self.tried += 1
        fighter = self.referee.ruleset.fighter(id="", side="", sheet=sheet)
        full, start = pool.sizes(sheet)
        at = Moment(self.book.rounding, self.state, fighter, None, {"move": use.key, "defence_used": use.key})
        return full if pool.regain or pool in self.refilled else start, at.number(use.cost[pool], 0)

    def spare(self, sheet: Any, use: Use, pool: Pool) -> int:
        most, cost = self.figures(sheet, use, pool)
        return most - cost - pool.vital if cost else 0

    def best(self, use: Use, pool: Pool) -> Any:
        sheet = max(self.referee.values.presets.values(), key=lambda each: self.spare(each, use, pool))
        for field in self.referee.sheet_fields * 2:
            if self.spare(sheet, use, pool) >= 0 or self.tried > _MOST_TRIED:
                break
            others = [replace(sheet, **{field.key: each}) for each in extremes(field)]
            sheet = max([sheet, *others], key=lambda each: self.spare(each, use, pool))
        return sheet


def _is_settled(cost: Formula, use: Use) -> bool:
    """Whether the sheet alone decides it."""
    reads = cost.node.reads
    return reads.isdisjoint((CHANGING, GATE, "move", FIGHTERS[1 - cost.owner]))


def unaffordable(referee: Referee, book: Book) -> tuple[list[Phrase], list[Phrase]]:
    """The problems: what no sheet can pay for. And the notes: what no preset that has it can."""
    search, problems, notes = _Search(referee, book), [], []
    for use in (*book.actions.values(), *book.defences.values()):
        listed_in = getattr(use, "listed_in", "")
        presets = [
            each for each in referee.values.presets.values() if not listed_in or use.key in getattr(each, listed_in)
        ]
        for pool, cost in use.cost.items():
            if not _is_settled(cost, use) or search.tried > _MOST_TRIED:
                continue
            best = search.best(use, pool)
            most, amount = search.figures(best, use, pool)
            if search.spare(best, use, pool) < 0 and search.tried <= _MOST_TRIED:
                problem = say("book-unaffordable", name=use.key, text=pool.key, amount=amount, most=most)
                problems += at_line(cost.line, [problem])
            elif presets and all(search.spare(each, use, pool) < 0 for each in presets):
                notes += at_line(cost.line, [say("book-no-preset-affords", name=use.key)])
    return problems, notes
