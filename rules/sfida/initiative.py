"""The order of the slots. The chapter does not say how it is found: we roll for it every turn."""

from rules.core.phrases import say
from rules.core.rolls import HOUSE, SHEET, Roll, Rolled, Term
from rules.sfida import gear
from rules.sfida.state import Fight, Fighter


def roll_slots(fight: Fight) -> None:
    working: list[Rolled] = []
    first, *rest = fight.state.slots = _ranked(fight, fight.state.standing(), "initiative", working)
    fight.tell(say("slots", who=first, other=tuple(rest)), *working)


def _ranked(fight: Fight, fighters: list[Fighter], label: str, working: list[Rolled]) -> list[str]:
    """Highest first. Those who tie roll again, only to settle the order among themselves."""
    by_total: dict[int, list[Fighter]] = {}
    for fighter in fighters:
        rolled = fight.roll(_roll(fight, fighter, label))
        working.append(rolled)
        by_total.setdefault(rolled.total, []).append(fighter)
    order: list[str] = []
    for total in sorted(by_total, reverse=True):
        tied = by_total[total]
        order += _ranked(fight, tied, "tie", working) if len(tied) > 1 else [tied[0].id]
    return order


def _roll(fight: Fight, fighter: Fighter, label: str) -> Roll:
    terms = (
        Term("initiative", fighter.sheet.initiative, SHEET),
        Term("weapon", gear.weapon(fight, fighter).initiative, HOUSE),
        Term("armour", gear.armour(fight, fighter).initiative, HOUSE),
    )
    return Roll(fighter.id, "initiative", label, 1, fight.values.die, terms)
