"""Endurance against fatigue: the more of it, the longer a fighter goes without a penalty."""

from rules.bannoch_tempi import counterattack, gear
from rules.bannoch_tempi.state import CONDITIONS, Exchange, Fight, Fighter, opponents
from rules.core.contract import plain_condition
from rules.core.moves import Answer
from rules.core.phrases import say


def stamina(fight: Fight, fighter: Fighter) -> int:
    """The effort that makes one level of fatigue."""
    return fight.values.base_stamina + gear.score(fight.values, fighter.sheet, "endurance")


def pay_for(fight: Fight, exchange: Exchange) -> None:
    """Every blow takes effort, and so do dodges and counterattacks. A plain parry takes none."""
    attacker, defender = opponents(fight, exchange)
    _spend(fight, attacker, fight.values.blows[exchange.blow].effort)
    if exchange.defence in ("dodge", "dodge_counter"):
        _spend(fight, defender, fight.values.dodge_effort)
    if exchange.defence in counterattack.MOVES:
        beyond_a_cut = fight.values.blows[exchange.counter_blow].effort - fight.values.blows["cut"].effort
        _spend(fight, defender, max(0, fight.values.counter_effort + beyond_a_cut))


def wait(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    """Staying on guard gives up the attack, keeps the defence, and wins back some breath."""
    fight.tell(say("catches-breath" if fighter.effort and fight.values.rest else "waits", who=fighter.id))
    _spend(fight, fighter, -fight.values.rest)


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    if key == "fatigue":
        fighter.effort = level * stamina(fight, fighter)
    plain_condition(fight, fighter, key, level)


def _spend(fight: Fight, fighter: Fighter, effort: int) -> None:
    per_level = stamina(fight, fighter)
    fighter.effort = max(0, min(fighter.effort + effort, CONDITIONS["fatigue"] * per_level))
    plain_condition(fight, fighter, "fatigue", fighter.effort // per_level)
