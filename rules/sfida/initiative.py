"""The order of the slots. The chapter does not say how it is found: we roll for it every turn."""

from rules.core.phrases import say
from rules.core.ranking import ranked
from rules.core.rolls import HOUSE, SHEET, Roll, Term
from rules.sfida import gear
from rules.sfida.state import Fight, Fighter


def roll_slots(fight: Fight) -> None:
    """Highest first. Those who tie roll again, only to settle the order among themselves."""
    fighters = fight.state.fighters
    working = [fight.roll(_roll(fight, fighter, "initiative")) for fighter in fight.state.standing()]
    opening = fight.state.round == 1
    ranks = {each.roll.by: (opening and fighters[each.roll.by].opens, each.total) for each in working}
    first, *rest = fight.state.slots = ranked(
        ranks, lambda each: fight.roll(_roll(fight, fighters[each], "tie")), working
    )
    fight.tell(say("slots", who=first, other=tuple(rest)), *working)


def _roll(fight: Fight, fighter: Fighter, label: str) -> Roll:
    """It counts the weapon in hand: one that is still to be drawn is part of a secret declaration."""
    terms = (
        Term("initiative", fighter.sheet.initiative, SHEET),
        Term("weapon", fight.values.weapons[gear.in_hand(fight, fighter)].initiative, HOUSE),
        Term("armour", gear.armour(fight, fighter).initiative, HOUSE),
    )
    return Roll(fighter.id, "initiative", label, 1, fight.values.die, terms)
