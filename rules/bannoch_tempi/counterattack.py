"""The counterattack: a blow struck during the opponent's own, which they cannot defend.

Alone, it gives up all defence, and may be made while retreating. In one motion with a parry or a dodge, it
stands or falls with that defence. It names its blow and its mark like any other, and its maker attacks next.
"""

from typing import Final

from rules.bannoch_tempi import ground, speed
from rules.bannoch_tempi.state import Exchange, Fight, opponents
from rules.core.events import Strike
from rules.core.phrases import say
from rules.core.rolls import HOUSE, Roll, Term

MOVES: Final = ("counter", "parry_counter", "dodge_counter")

_HALF_METRE = 50


def steps_needed(fight: Fight, exchange: Exchange) -> int:
    attacker, defender = opponents(fight, exchange)
    return ground.steps_to_reach(fight, defender, ground.gap(attacker, defender))


def can_reach(fight: Fight, exchange: Exchange) -> bool:
    return steps_needed(fight, exchange) <= fight.values.most_steps


def can_retreat(fight: Fight, exchange: Exchange) -> bool:
    """Only with the attacker already in reach, and ground to give."""
    attacker, defender = opponents(fight, exchange)
    return steps_needed(fight, exchange) == 0 and ground.room_behind(fight, defender, attacker) > 0


def speed_alone(fight: Fight, exchange: Exchange) -> Roll:
    """A longer weapon tells when the attacker has to come on to its point, as a step back makes them do."""
    values, (attacker, defender) = fight.values, opponents(fight, exchange)
    longer = max(0, ground.reach(fight, defender) - ground.reach(fight, attacker)) // _HALF_METRE
    retreating = exchange.retreating
    comes_on = retreating or exchange.steps > 0
    distance = exchange.gap + ground.length_of(fight, retreating)
    terms = (
        Term("longer_reach", values.reach_bonus * longer * comes_on, HOUSE, of=attacker.id),
        Term("retreating", -values.retreating_penalty * retreating, HOUSE),
        *speed.aiming(fight, defender, exchange.counter_blow, exchange.counter_part),
        *speed.striking(fight, defender, distance, steps_needed(fight, exchange)),
    )
    return speed.speed(fight, defender, "counter_speed", "attack", terms)


def speed_in_one_motion(fight: Fight, exchange: Exchange) -> Roll:
    """A slow blow holds back the defence that it is part of, and a quick one cannot hurry it."""
    _, defender = opponents(fight, exchange)
    defending = speed.parrying if exchange.defence == "parry_counter" else speed.dodging
    blow = speed.aiming(fight, defender, exchange.counter_blow, exchange.counter_part)
    terms = (
        *defending(fight, exchange),
        Term("one_motion", -fight.values.one_motion_penalty, HOUSE),
        *(term for term in blow if term.value < 0),
        *speed.stepping(fight, defender, steps_needed(fight, exchange)),
    )
    # A wounded leg slows the dodge and its steps once between them.
    return speed.speed(fight, defender, f"{exchange.defence}_speed", "defence", tuple(dict.fromkeys(terms)))


def is_in_time(exchange: Exchange) -> bool:
    return exchange.defence_speed >= exchange.attack_speed


def stops_the_attack(fight: Fight, exchange: Exchange) -> bool:
    """It takes a clear lead. With less, a counterattack that is in time only trades blow for blow.

    The book's spearman is the exception: a step back behind the longer weapon keeps him safe if he is in time.
    """
    attacker, defender = opponents(fight, exchange)
    if exchange.retreating and ground.reach(fight, defender) > ground.reach(fight, attacker):
        return is_in_time(exchange)
    return exchange.defence_speed - exchange.attack_speed >= fight.values.stopping_lead


def lands(exchange: Exchange) -> bool:
    """Whenever the attack has failed, and also when the two blows fall together."""
    return not exchange.landed or (exchange.defence == "counter" and is_in_time(exchange))


def take_steps(fight: Fight, exchange: Exchange) -> None:
    attacker, defender = opponents(fight, exchange)
    steps = -1 if exchange.retreating else steps_needed(fight, exchange)
    ground.move(fight, defender, attacker, ground.length_of(fight, steps))


def propose(fight: Fight, exchange: Exchange) -> None:
    """Its speed is already on show, in the working of the attack that it met."""
    hit = lands(exchange)
    key = "reason-counter-lands" if hit else "reason-counter-fails"
    reason = say(key, who=exchange.at, target=exchange.by, defence=exchange.defence)
    fight.propose(Strike(exchange.at, exchange.by, exchange.defence_speed, exchange.attack_speed, hit, reason))
