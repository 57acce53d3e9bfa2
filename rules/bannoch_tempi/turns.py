"""The order of play: A attacks, B defends, the outcome, then the reverse. The challenger starts."""

from collections.abc import Callable

from rules.bannoch_tempi import attack, counterattack, defence, fatigue, ground, movement, shooting
from rules.bannoch_tempi.state import Fight, Fighter
from rules.core.moves import Answer

_ACTIONS: dict[str, Callable[[Fight, Fighter, Answer], None]] = {
    "attack": attack.declare,
    "shoot": shooting.shoot,
    "ready": shooting.ready,
    "advance": movement.advance,
    "retreat": movement.retreat,
    "reposition": movement.reposition,
    "wait": fatigue.wait,
}


def begin(fight: Fight) -> None:
    ground.line_up(fight)
    proceed(fight)


def proceed(fight: Fight) -> None:
    if fight.state.exchange is not None:
        counterattack.propose(fight, fight.state.exchange)
    else:
        fight.next_round()
        fight.state.yet_to_act = [fighter.id for fighter in fight.state.standing()]


def answer(fight: Fight, given: Answer) -> None:
    state = fight.state
    if state.exchange is not None:
        defence.defend(fight, given)
        return
    fighter = state.fighters[state.yet_to_act.pop(0)]
    fighter.repositioning = None
    _ACTIONS[given.move](fight, fighter, given)
    if given.move == "attack":
        _goes_next(fight, given.choice("target"))
    else:
        # An attacker is off balance until their blow has been timed.
        fighter.conditions.pop("off_balance", None)


def _goes_next(fight: Fight, defender: str) -> None:
    """In a crowd too the defender answers at once, if they still have their turn in this round."""
    if defender in fight.state.yet_to_act:
        fight.state.yet_to_act.remove(defender)
        fight.state.yet_to_act.insert(0, defender)


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """An attack not yet answered lapses with either party, and an attacker left standing chooses again."""
    state, exchange = fight.state, fight.state.exchange
    if exchange is not None and exchange.stage == "defence" and fighter.id in (exchange.by, exchange.at):
        state.exchange = None
        state.yet_to_act.insert(0, exchange.by)
    state.yet_to_act = [each for each in state.yet_to_act if each != fighter.id]
