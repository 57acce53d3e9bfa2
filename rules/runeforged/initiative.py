"""Initiative (site): d20 + dexterity, once. A tie goes to the higher dexterity, then is rolled again."""

from itertools import groupby

from rules.core.phrases import say
from rules.core.rolls import SHEET, Roll, Rolled, Term
from rules.runeforged.state import Fight, Fighter


def _roll(fight: Fight, fighter: Fighter, label: str) -> Rolled:
    terms = (Term("dexterity", fighter.sheet.dexterity, SHEET),)
    return fight.roll(Roll(fighter.id, "initiative", label, 1, fight.values.die, terms))


def _rank(fighter: Fighter) -> tuple[int, int]:
    return fighter.initiative, fighter.sheet.dexterity


def _ranked(fight: Fight, ranks: dict[str, tuple[int, int]], working: list[Rolled]) -> list[str]:
    """Highest first. Those who share a rank roll again among themselves, adding to `working`."""
    order: list[str] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        tied = list(group)
        if len(tied) > 1:
            again = [_roll(fight, fight.state.fighters[each], "tie_break") for each in tied]
            working += again
            tied = _ranked(fight, {each.roll.by: (each.total, 0) for each in again}, working)
        order += tied
    return order


def set_order(fight: Fight) -> None:
    fighters, working = fight.state.fighters.values(), []
    for fighter in fighters:
        working.append(_roll(fight, fighter, "initiative"))
        fighter.initiative = working[-1].total
    order = fight.state.order = _ranked(fight, {each.id: _rank(each) for each in fighters}, working)
    fight.tell(say("initiative-order", who=order[0], other=tuple(order[1:])), *working)


def join_order(fight: Fight, fighter: Fighter) -> None:
    """A latecomer follows those they tie with, and acts in this round if their place is still to come."""
    state, rolled = fight.state, _roll(fight, fighter, "initiative")
    fighter.initiative = rolled.total
    place = sum(_rank(state.fighters[each]) >= _rank(fighter) for each in state.order)
    state.order.insert(place, fighter.id)
    if place <= state.place:
        state.place += 1
    when = "now" if place > state.place else "next"
    fight.tell(say("initiative-late", who=fighter.id, when=when), rolled)
