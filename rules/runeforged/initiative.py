"""Initiative (site): d20 + dexterity, once. A tie goes to the higher dexterity, then is rolled again."""

from rules.core.phrases import say
from rules.core.ranking import ranked
from rules.core.rolls import SHEET, Roll, Rolled, Term
from rules.runeforged.state import Fight, Fighter


def _roll(fight: Fight, fighter: Fighter, label: str) -> Rolled:
    terms = (Term("dexterity", fighter.sheet.dexterity, SHEET),)
    return fight.roll(Roll(fighter.id, "initiative", label, 1, fight.values.die, terms))


def _rank(fighter: Fighter) -> tuple[int, ...]:
    return fighter.opens, fighter.initiative, fighter.sheet.dexterity


def set_order(fight: Fight) -> None:
    fighters, working = fight.state.fighters.values(), []
    for fighter in fighters:
        working.append(_roll(fight, fighter, "initiative"))
        fighter.initiative = working[-1].total
    ranks = {each.id: _rank(each) for each in fighters}
    order = fight.state.order = ranked(
        ranks, lambda each: _roll(fight, fight.state.fighters[each], "tie_break"), working
    )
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
