"""What a rulebook file asks of a sheet."""

from collections.abc import Iterator
from typing import Any

from rules.book.formulas.moment import Moment, OnPaper
from rules.book.formulas.numbers import Number, exact
from rules.book.limits import MAX_OFFERED
from rules.book.model import Budget
from rules.book.play.state import Values
from rules.core.phrases import Phrase, say


def check_sheet(sheet: Any, values: Values) -> Iterator[Phrase]:
    actions = values.book.actions.values()
    known = sum(
        not each.hidden and (not each.listed_in or each.key in getattr(sheet, each.listed_in)) for each in actions
    )
    if known - 1 > MAX_OFFERED:
        yield say("book-too-many-moves", count=known - 1, most=MAX_OFFERED)


def check_player(sheet: Any, values: Values) -> Iterator[Phrase]:
    book = values.book
    at = Moment(book.rounding, None, OnPaper(sheet))
    if book.budget and (spent := _spent(at, book.budget, sheet)) > (points := at.number(book.budget.points)):
        yield say("book-over-budget", amount=round(float(spent), 2), most=points)
    for key, formula in book.most_held.items():
        if len(getattr(sheet, key)) > (most := at.number(formula, 0)):
            yield say("book-holds-too-many", sheet=key, most=most)
    for rule in book.sheet_rules:
        if at.holds(rule.applies, True) and not at.holds(rule.requires):
            if rule.cause:
                yield say("book-prerequisite", cause=rule.cause, text=rule.requires.text)
            else:
                yield say(rule.says) if rule.says else say("book-sheet-requires", text=rule.requires.text)


def _spent(at: Moment, budget: Budget, sheet: Any) -> Number:
    spent = sum(exact(getattr(sheet, key)) * at.value(price) for key, price in budget.prices.items())
    for (key, row), price in budget.row_prices.items():
        held = getattr(sheet, key)
        spent += price * (row in held if isinstance(held, tuple) else row == held)
    return spent
