"""Names the first difference between what the rules make of a step and what the log says of it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from bot.audit.checks.report import Difference
from bot.audit.checks.shapes import members
from rules.core.events import REVEALED, Event, Strike
from rules.core.phrases import Phrase, say
from rules.core.reading import shown
from rules.core.referee import State
from rules.core.rolls import Rolled

Path = tuple[str, ...]


def in_events(due: list[Event], found: list[Event]) -> Iterator[Difference]:
    for place, (ours, theirs) in enumerate(zip_longest(due, found), 1):
        if ours is None:
            yield Difference(say("differs-extra-event", text=shown(theirs.phrase.key)))
        elif ours != theirs:
            yield from _in_event(ours, theirs) if theirs else ()
            if ours.phrase.key != REVEALED and (theirs is None or ours.phrase != theirs.phrase):
                yield Difference(say("differs-untold"), {"due": ours.phrase})
            yield from _anywhere(("events", str(place)), ours, theirs)


def _in_event(ours: Event, theirs: Event) -> Iterator[Difference]:
    if ours.strike and theirs.strike:
        yield from in_strike(ours.strike, theirs.strike)
    yield from _in_rolls(ours.working, theirs.working)
    yield from _in_phrases(ours.phrase, theirs.phrase)


def _in_phrases(ours: Phrase, theirs: Phrase) -> Iterator[Difference]:
    """The log's own is worded only if it has the shape of the one that is due, since any other may have no words."""
    shapes = [(each.key, {key: type(value) for key, value in each.args.items()}) for each in (ours, theirs)]
    if ours != theirs and shapes[0] == shapes[1] and ours.key != REVEALED:
        yield Difference(say("differs-told"), {"due": ours, "found": theirs})


def in_strike(ours: Strike, theirs: Strike) -> Iterator[Difference]:
    yield from _in_rolls(ours.working, theirs.working)
    if (ours.attack, ours.against) != (theirs.attack, theirs.against):
        numbers = {"attack": ours.attack, "against": ours.against, "found": theirs.attack, "versus": theirs.against}
        yield Difference(say("differs-numbers", **numbers))
    if ours.hit != theirs.hit:
        key = "differs-overruled" if ours.overruled else "differs-attempt" if ours.attempt else "differs-hit"
        yield Difference(say(key, attack=ours.attack, against=ours.against, hit="yes" if ours.hit else "no"))
    if ours.damage != theirs.damage:
        yield Difference(say("differs-damage", who=ours.by, due=ours.damage, found=theirs.damage))
    yield from _in_phrases(ours.reason, theirs.reason)


def _in_rolls(due: tuple[Rolled, ...], found: tuple[Rolled, ...]) -> Iterator[Difference]:
    for ours, theirs in zip(due, found, strict=False):
        if ours == theirs:
            continue
        for number in sorted(cited_by(theirs) - cited_by(ours)):
            yield Difference(say("fault-cites", entry=str(number)))
        key = "differs-faces" if ours.roll == theirs.roll and ours.faces != theirs.faces else "differs-roll"
        yield Difference(say(key), {"due": ours, "found": theirs})


def cited_by(rolled: Rolled) -> set[int]:
    return {term.ruling for term in (*rolled.roll.terms, *rolled.roll.pool)} - {0}


def in_states(due: State, found: State) -> Iterator[Difference]:
    if due.strike and found.strike:
        yield from in_strike(due.strike, found.strike)
    for key, ours in due.fighters.items():
        if theirs := found.fighters.get(key):
            yield from in_sheets(ours, theirs)
            if ours.damage != theirs.damage:
                yield Difference(say("differs-harm", who=key, due=ours.damage, found=theirs.damage))
    if _result(due) != _result(found):
        yield Difference(say("differs-result"), {"due": _result(due), "found": _result(found)})
    yield from _anywhere(("state",), due, found)
    if list(due.fighters) != list(found.fighters):
        yield _at(("state", "fighters"), list(due.fighters), list(found.fighters))


def in_sheets(ours: Any, theirs: Any) -> Iterator[Difference]:
    for path, due, found in _leaves((), ours.sheet, theirs.sheet):
        yield Difference(say("differs-sheet", who=ours.id, sheet=path[0], text=_json(due), name=_json(found)))


def _result(state: State) -> Phrase:
    if state.ending is None:
        return say("result-open")
    winners = tuple(each.id for each in state.fighters.values() if each.side == state.ending.winner)
    return say("result-won", who=winners) if winners else say("result-drawn")


def _anywhere(path: Path, due: object, found: object) -> Iterator[Difference]:
    return (_at(*each) for each in _leaves(path, due, found))


def _at(path: Path, due: object, found: object) -> Difference:
    return Difference(say("differs-value", near=".".join(path), text=_json(due), name=_json(found)))


def _leaves(path: Path, due: Any, found: Any) -> Iterator[tuple[Path, Any, Any]]:
    """The innermost places at which two values differ."""
    if due == found:
        return
    if isinstance(due, Struct) and type(due) is type(found):
        for key, name in members(type(due)).items():
            yield from _leaves((*path, key), getattr(due, name), getattr(found, name))
    elif isinstance(due, dict) and isinstance(found, dict) and due.keys() == found.keys():
        for key in due:
            yield from _leaves((*path, str(key)), due[key], found[key])
    elif isinstance(due, list | tuple) and isinstance(found, list | tuple) and len(due) == len(found):
        for place, pair in enumerate(zip(due, found, strict=True), 1):
            yield from _leaves((*path, str(place)), *pair)
    else:
        yield path, due, found


def _json(value: object) -> str:
    return shown(msgspec.json.encode(value).decode())
