"""Closing in defence, and breaking off the melee. Its bonus is in `defence`, and its price in `priority`."""

from rules.core.phrases import say
from rules.myst import priority
from rules.myst.state import Fight


def break_off(fight: Fight) -> None:
    """At the end of the round, whoever asked, was never hit and has room steps just out of the melee.

    They stay out until a melee attack is declared by them or at them, and no priority holds over them meanwhile.
    """
    state = fight.state
    standing = state.standing()
    if any(each.clear for each in standing):
        engaged = {each for pair in priority.melee_attacks(fight) for each in pair}
        for fighter in standing:
            fighter.clear &= fighter.id not in engaged
    for fighter in standing:
        turn = fighter.turn
        if not turn.declared.disengage or fighter.clear or "helpless" in fighter.conditions:
            continue
        if turn.was_hit or "cornered" in fighter.conditions:
            fight.tell(say("cannot-break-off", who=fighter.id, why="hit" if turn.was_hit else "cornered"))
        else:
            fighter.clear = True
            fight.tell(say("breaks-off", who=fighter.id))
    # With no two enemies left in the melee, the whole fight starts afresh.
    state.first_round |= len({each.side for each in standing if not each.clear}) < 2
