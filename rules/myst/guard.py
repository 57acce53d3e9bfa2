"""Closing in defence, and breaking off the melee. Its bonus is in `defence`, and its price in `priority`."""

from rules.core.phrases import say
from rules.myst.state import Fight


def break_off(fight: Fight) -> None:
    """At the end of the round, for whoever asked, was never hit and has room. The next is a first round."""
    for fighter in fight.state.standing():
        turn = fighter.turn
        fighter.clear = turn.declared.disengage and not turn.was_hit and "cornered" not in fighter.conditions
        if fighter.clear:
            fight.state.first_round = True
            fight.tell(say("breaks-off", who=fighter.id))
        elif turn.declared.disengage:
            fight.tell(say("cannot-break-off", who=fighter.id, why="hit" if turn.was_hit else "cornered"))
