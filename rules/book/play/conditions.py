"""Giving and taking away conditions, and counting down their bearer's turns."""

from rules.book.formulas.nodes import ACTOR
from rules.book.limits import MAX_DURATION
from rules.book.model import Book, Condition
from rules.book.play import wounds
from rules.book.play.state import Fight, Fighter
from rules.book.play.telling import Play, looking
from rules.core.phrases import say


def forbidden(fight: Fight, fighter: Fighter) -> dict[str, str]:
    """What a fighter may not do, each with the name of what forbids it."""
    book = fight.values.book
    if not book.forbidding:
        return {}
    at = looking(fight, fighter)
    return {key: trait.cause for trait in book.forbidding if trait.borne[ACTOR].value(at) for key in trait.forbids}


def highest_levels(book: Book) -> dict[str, int]:
    """Those that a Fato may give."""
    return {key: each.highest for key, each in book.conditions.items() if each.automatic is None}


def own_duration(at: Play, fighter: Fighter, condition: Condition) -> int | None:
    if condition.duration is None:
        return None
    own = Play(at.fight, fighter)
    turns = own.count(condition.duration, "duration", MAX_DURATION)
    at.lines += own.working()
    own.settle()
    return turns


def give(at: Play, fighter: Fighter, condition: Condition, level: int, turns: int | None) -> None:
    """Given again, it lasts for the longer of the two times."""
    key, had = condition.key, fighter.conditions.get(condition.key, 0)
    if level < 1 or turns == 0:
        return
    if had and turns is not None:
        turns = max(turns, fighter.timers[key]) if key in fighter.timers else None
    level = min(condition.highest, had + level if condition.stacks else max(had, level))
    _set(at.fight, fighter, key, level, turns)
    at.tell(say("book-gains", who=fighter.id, condition=key, level=level * (condition.highest > 1), count=turns or 0))


def _set(fight: Fight, fighter: Fighter, key: str, level: int, turns: int | None) -> None:
    fighter.conditions[key] = level
    fighter.timers.pop(key, None)
    if turns is not None:
        fighter.timers[key] = turns
    if fight.state.turn == fighter.id and key not in fight.state.fresh:
        fight.state.fresh.append(key)


def weaken(at: Play, fighter: Fighter, key: str, by: int) -> None:
    """Its time runs on as before."""
    if (level := fighter.conditions.get(key, 0) - by) < 1:
        remove(at, fighter, key)
        return
    fighter.conditions[key] = level
    at.tell(say("book-condition-weakens", who=fighter.id, condition=key, level=level))


def remove(at: Play, fighter: Fighter, key: str) -> None:
    fighter.timers.pop(key, None)
    if fighter.conditions.pop(key, 0):
        at.tell(say("book-condition-ends", who=fighter.id, condition=key))


def set_by_fato(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """It lasts for its own duration."""
    if not level:
        fighter.conditions.pop(key, None)
        fighter.timers.pop(key, None)
        return
    with Play(fight, fighter) as at:
        turns = own_duration(at, fighter, at.book.conditions[key])
        _set(fight, fighter, key, level, None if turns is None else max(1, turns))
        if turns is not None:
            at.tell(say("book-lasts", who=fighter.id, condition=key, count=max(1, turns)))
    if fight.state.round:
        wounds.look_at(fight, fighter)


def count_down(at: Play, fighter: Fighter, edge: str) -> None:
    """The turn in which its bearer gains a condition is not one of its turns."""
    for key in [each for each in fighter.conditions if each not in at.state.fresh]:
        condition = at.book.conditions[key]
        if key in fighter.timers and condition.expires == edge:
            fighter.timers[key] -= 1
        if fighter.timers.get(key) == 0 or (edge == "end" and at.holds(condition.ends_if)):
            remove(at, fighter, key)
        elif at.lines:
            at.tell(say("book-condition-stays", who=fighter.id, condition=key))
