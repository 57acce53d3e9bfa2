"""The order of play: A attacks, B defends, the outcome, then the reverse. The challenger starts."""

from collections.abc import Callable

from rules.bannoch_tempi import attack, counterattack, defence, fatigue, ground, movement, order, shooting
from rules.bannoch_tempi.state import Fight, Fighter
from rules.core import attempts
from rules.core.moves import Answer

_ACTIONS: dict[str, Callable[[Fight, Fighter, Answer], None]] = {
    "attack": attack.declare,
    "counter": attack.declare,
    "shoot": shooting.shoot,
    "ready": shooting.ready,
    "advance": movement.advance,
    "retreat": movement.retreat,
    "reposition": movement.reposition,
    "wait": fatigue.wait,
    **dict.fromkeys(attempts.KEYS, lambda fight, fighter, given: attempts.begin(fight, fighter, given.move)),
}


def begin(fight: Fight) -> None:
    ground.line_up(fight)
    proceed(fight)


def proceed(fight: Fight) -> None:
    if fight.state.exchange is not None:
        counterattack.propose(fight, fight.state.exchange)
    else:
        order.open_round(fight)


def answer(fight: Fight, given: Answer) -> None:
    state = fight.state
    if state.exchange is not None:
        _defend(fight, given)
        return
    fighter = state.fighters[state.yet_to_act.pop(0)]
    fighter.repositioning, state.opens_round = None, ""
    _ACTIONS[given.move](fight, fighter, given)
    state.gave_way = ""
    if given.move in ("advance", "retreat", "reposition"):
        order.after_footwork(fight, fighter, state.fighters[given.choice("target")])
    if given.move not in ("attack", "counter"):
        # An attacker is off balance until their blow has been timed.
        fighter.conditions.pop("off_balance", None)


def _defend(fight: Fight, given: Answer) -> None:
    """Whoever counterattacks still attacks next."""
    if given.move in counterattack.MOVES:
        order.hand_to(fight, fight.state.fighters[given.fighter])
    defence.defend(fight, given)


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """An attack not yet answered lapses with either party, and an attacker left standing chooses again."""
    state, exchange = fight.state, fight.state.exchange
    if exchange is not None and exchange.stage == "defence" and fighter.id in (exchange.by, exchange.at):
        state.exchange = None
        state.yet_to_act.insert(0, exchange.by)
    state.yet_to_act = [each for each in state.yet_to_act if each != fighter.id]
