"""What anyone watching can tell, and each sheet in brief."""

from collections.abc import Iterator
from fractions import Fraction

from rules.book.formulas.glossary import NONE
from rules.book.play.state import Fight, Fighter
from rules.book.play.telling import looking
from rules.core.phrases import Phrase, say
from rules.core.views import Gauge, Scene


def scene(fight: Fight) -> Scene:
    state, book = fight.state, fight.values.book
    is_rolled = not isinstance(book.turns.order, str)
    marked = state.standing() if state.ending is None else []
    return Scene(
        tuple(dict.fromkeys((*(state.order if is_rolled else ()), *state.fighters))),
        tuple(_notes(fight)),
        {fighter.id: tuple(_marks(fight, fighter)) for fighter in marked},
        {fighter.id: tuple(_details(fight, fighter)) for fighter in state.fighters.values()},
        pools={fighter.id: tuple(_gauges(fight, fighter)) for fighter in marked},
    )


def _notes(fight: Fight) -> Iterator[Phrase]:
    state, book = fight.state, fight.values.book
    has_a_last = book.has_last_round and state.options.rounds is None
    yield (
        say("book-note-round", round=state.round, most=book.rounds)
        if has_a_last
        else say("note-round", round=state.round)
    )
    for slot in book.terms:
        if (value := getattr(state.options, slot.key)) != slot.field.default:
            yield _set_to("option", slot.key, value)


def _set_to(scope: str, key: str, value: object) -> Phrase:
    if isinstance(value, bool):
        return say("book-set-to", label=f"{scope}-{key}", setting="yes" if value else "no")
    if isinstance(value, int | float | Fraction):
        return say(
            "book-set-to", label=f"{scope}-{key}", setting=value if isinstance(value, int) else round(float(value), 2)
        )
    held = value if isinstance(value, tuple) else (value,)
    return say("book-set-to", label=f"{scope}-{key}", setting=tuple(f"{key}-{each}" for each in held))


def _gauges(fight: Fight, fighter: Fighter) -> Iterator[Gauge]:
    for pool in fight.values.book.pools.values():
        if not pool.is_health and pool.full(fighter):
            yield Gauge(pool.key, pool.left(fighter), pool.full(fighter))


def _marks(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    at = looking(fight, fighter)
    for key, condition in fight.values.book.conditions.items():
        if key in fighter.conditions or at.holds(condition.automatic):
            level = fighter.conditions.get(key, 0) * (condition.highest > 1)
            yield say("book-mark", condition=key, level=level, count=fighter.timers.get(key, 0))


def _details(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    book, at = fight.values.book, looking(fight, fighter)
    for slot in book.sheet:
        value = at.value(book.scores[slot.key]) if slot.key in book.scores else getattr(fighter.sheet, slot.key)
        if value is not False and value not in (NONE, ()) and slot.key not in book.pools:
            yield _set_to("sheet", slot.key, value)
    for key, formula in book.derived.items():
        yield _set_to("sheet", key, at.value(formula))
    for key, used in fighter.used.items():
        yield say("book-detail-used", move=key, count=used.times, round=used.round)
