"""Turns (site): actions are refilled as one's turn begins, and those left at its end pay for reactions."""

from rules.core.phrases import say
from rules.runeforged import conditions, ground, initiative, wounds
from rules.runeforged.state import Fight, Fighter, Turn


def begin(fight: Fight) -> None:
    for fighter in fight.state.fighters.values():
        _enter(fight, fighter)
    initiative.set_order(fight)
    fight.next_round()


def admit(fight: Fight, fighter: Fighter) -> None:
    _enter(fight, fighter)
    initiative.join_order(fight, fighter)


def _enter(fight: Fight, fighter: Fighter) -> None:
    """House: a fighter can react before their first turn."""
    ground.enter(fight, fighter)
    values = fight.values
    fighter.actions = values.mortal_actions if fighter.level("mortally_wounded") else values.actions


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """An attack by or at them is dropped, unless it has been rolled."""
    state = fight.state
    if state.turn is not None and state.turn.fighter == fighter.id:
        state.turn = None
    if state.attack is not None and state.strike is None and fighter.id in (state.attack.by, state.attack.at):
        state.attack = None


def acting(fight: Fight) -> Fighter | None:
    """Whose turn it is, unless it is over or its actions are spent."""
    turn = fight.state.turn
    if turn is None or turn.stage == "over":
        return None
    fighter = fight.state.fighters[turn.fighter]
    return fighter if fighter.actions else None


def spend_action(fight: Fight, fighter: Fighter) -> None:
    fighter.actions -= 1
    turn = fight.state.turn
    if turn is not None and turn.stage == "fresh":
        turn.stage = "under_way"


def cut_short(fight: Fight, fighter: Fighter) -> None:
    """Ends the turn, if it is this fighter's. They keep their actions for reactions."""
    turn = fight.state.turn
    if turn is not None and turn.fighter == fighter.id:
        turn.stage = "over"


def proceed(fight: Fight) -> None:
    state = fight.state
    if state.turn is not None:
        _end_turn(fight, state.turn)
    elif state.place + 1 == len(state.order):
        state.place = -1
        fight.next_round()
    else:
        state.place += 1
        fighter = state.fighters[state.order[state.place]]
        if fighter.out is None:
            _start_turn(fight, fighter)


def _start_turn(fight: Fight, fighter: Fighter) -> None:
    fight.state.turn = Turn(fighter.id)
    fighter.actions = conditions.actions_per_turn(fight, fighter)
    wounds.bleed(fight, fighter)


def _end_turn(fight: Fight, turn: Turn) -> None:
    fighter, fight.state.turn = fight.state.fighters[turn.fighter], None
    if turn.stage == "fresh":
        fight.tell(say("loses-turn", who=fighter.id))
    conditions.wear_off(fight, fighter, turn)
    wounds.cling_to_life(fight, fighter)
