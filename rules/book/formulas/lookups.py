"""Reads what people have set: on a sheet, on a move, or in the duel's terms."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from rules.book.formulas.glossary import NONE, Slot
from rules.book.formulas.moment import Moment, fact
from rules.book.formulas.nodes import FIGHTERS, PLAY, Lookup, Node, Which
from rules.book.formulas.numbers import exact


def option(key: str, role: int) -> str:
    """The key under which a move's option is kept among the facts."""
    return fact(f"option {key}", role)


def _reader(slot: Slot, role: int) -> tuple[Callable[[Moment], Any], list[str]]:
    get = attrgetter(slot.key)
    if slot.home == "sheet":
        return lambda at: get(at.fighters[role].sheet), [FIGHTERS[role]]
    if slot.home == "term":
        return lambda at: get(at.state.options), [PLAY]
    key, default = option(slot.key, role), NONE if slot.picks_from else slot.field.default
    return lambda at: at.facts.get(key, default), [FIGHTERS[role], PLAY]


def number(slot: Slot, role: int, label: str) -> Node:
    read, reads = _reader(slot, role)
    if slot.field.kind == "flag":
        flag = Lookup(lambda at: int(read(at)), label, reads)
        flag.is_flag = True
        return flag
    return Lookup(read if slot.field.whole else lambda at: exact(read(at)), label, reads)


def which(slot: Slot, role: int) -> Which:
    read, reads = _reader(slot, role)
    return Which(read, slot.field.choices, reads)


def holds(slot: Slot, row: str, role: int) -> Node:
    read, reads = _reader(slot, role)
    if slot.field.kind == "many":
        return Lookup(lambda at: int(row in read(at)), "", reads)
    return Lookup(lambda at: int(row == read(at)), "", reads)


def count(slot: Slot, role: int, label: str) -> Node:
    read, reads = _reader(slot, role)
    return Lookup(lambda at: len(read(at)), label, reads)
