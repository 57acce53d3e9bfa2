"""Giving up one's action, which anyone may do until it is rolled. It changes no priority.

A prompt for it in every round would slow the fight. So it is a flag on a defence, a move out of turn, or the answer
to a question that a fighter asked to be put when their turn comes.
"""

from collections.abc import Sequence

from rules.core.moves import Decision, Move
from rules.core.phrases import Phrase, say
from rules.myst import declaration, lapsing, moves, priority
from rules.myst.state import Fight, Fighter


def may_forgo(fight: Fight, fighter: Fighter) -> bool:
    if fight.state.phase == "declaring":
        return fighter.turn.declared.action not in ("", "guard", "wait")
    return fighter.id in fight.state.to_act and fighter.turn.rolled is None


def out_of_turn(fight: Fight, fighter: Fighter) -> Sequence[Move]:
    return (moves.FORGO,) if may_forgo(fight, fighter) else ()


def forgo(fight: Fight, fighter: Fighter) -> None:
    """While others are still declaring, it is a last change of mind, which they may answer."""
    told = say("forgoes", who=fighter.id)
    if fight.state.phase == "declaring":
        fight.tell(told)
        declaration.withdraw(fight, fighter)
    else:
        priority.lose_action(fight, fighter, told)


def last_calls(fight: Fight) -> list[Decision]:
    """For those who wanted to be asked, just before their roll. Missiles are all rolled together."""
    state = fight.state
    due = [state.fighters[each] for each in state.to_act]
    if due and not priority.uses_missile(fight, due[0]):
        del due[1:]
    waiting = (each for each in due if each.turn.declared.ask_first and not each.turn.goes_ahead)
    return [
        Decision(each.id, f"act-{state.round}", Phrase("prompt-last-call"), (moves.GO_AHEAD, moves.FORGO), "go_ahead")
        for each in waiting
        if may_forgo(fight, each) and not lapsing.obstacle(fight, each)
    ]
