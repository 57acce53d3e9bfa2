"""Who attacks next. The book's sequences are for two, and here they hold in a crowd as well.

Everyone has a turn each round. Someone to whom the book gives the attack after they have had theirs gets an extra
one, up to the house's limit, so that two fighters cannot keep the fight to themselves.
"""

from rules.bannoch_tempi.state import Fight, Fighter
from rules.core.phrases import say


def open_round(fight: Fight) -> None:
    state = fight.state
    fight.next_round()
    state.yet_to_act = sorted((each.id for each in state.standing()), key=lambda each: each != state.opens_round)
    state.extra_turns, state.opens_round = [], ""


def after_footwork(fight: Fight, fighter: Fighter, opponent: Fighter) -> None:
    """Advancing, retreating or repositioning hands the attack to the opponent."""
    hand_to(fight, opponent)
    fight.state.gave_way = fighter.id if len(fight.state.standing()) > 2 else ""


def after_attack(fight: Fight, defender: Fighter) -> None:
    """The defender answers at once if their turn is still to come, or if it was their footwork that drew the blow."""
    state = fight.state
    drew_it = defender.id == state.gave_way or defender.repositioning is not None
    if drew_it or defender.id in state.yet_to_act or not state.yet_to_act:
        hand_to(fight, defender)


def hand_to(fight: Fight, fighter: Fighter) -> None:
    """Makes this fighter the next to act."""
    state = fight.state
    if not state.yet_to_act:
        state.opens_round = "" if fighter is state.standing()[0] else fighter.id
    elif fighter.id in state.yet_to_act:
        state.yet_to_act.remove(fighter.id)
        state.yet_to_act.insert(0, fighter.id)
    elif state.extra_turns.count(fighter.id) < fight.values.extra_turns:
        state.extra_turns.append(fighter.id)
        state.yet_to_act.insert(0, fighter.id)
    else:
        fight.tell(say("no-extra-turn", who=fighter.id))
