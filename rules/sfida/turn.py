"""The combat turn (CT): everyone declares, the order is rolled, and the slots run one by one."""

from rules.core.moves import Answer, Decision
from rules.sfida import declaration, ground, initiative, lost_target, prone, slot
from rules.sfida.state import Fight, Turn


def begin(fight: Fight) -> None:
    ground.line_up(fight)
    _next_turn(fight)


def decisions(fight: Fight) -> list[Decision]:
    state = fight.state
    if state.declaring:
        return [declaration.ask(fight, each) for each in state.standing() if each.id not in state.sealed]
    question = lost_target.ask(fight, state.fighters[state.slots[0]]) if state.slots else None
    return [question] if question else []


def answer(fight: Fight, given: Answer) -> None:
    fighter = fight.state.fighters[given.fighter]
    if fight.state.declaring:
        declaration.declare(fight, fighter, given)
    else:
        lost_target.answer(fight, fighter, given)


def proceed(fight: Fight) -> None:
    state = fight.state
    if state.declaring:
        state.declaring = False
        initiative.roll_slots(fight)
    elif state.slots:
        slot.proceed(fight, state.fighters[state.slots[0]])
    else:
        _next_turn(fight)


def _next_turn(fight: Fight) -> None:
    for fighter in fight.state.standing():
        prone.get_up(fight, fighter)
        fighter.turn = Turn(grounded=prone.is_prone(fighter))
    fight.state.declaring = True
    fight.next_round()
