"""The defence and the outcome: the blow's speed against the speed of whatever meets it."""

from msgspec.structs import replace

from rules.bannoch_tempi import counterattack, fatigue, reasons, speed
from rules.bannoch_tempi.state import Exchange, Fight, current_exchange, opponents
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled


def answered(exchange: Exchange, answer: Answer) -> Exchange:
    """The exchange with this defence declared."""
    if answer.move not in counterattack.MOVES:
        return replace(exchange, defence=answer.move)
    return replace(
        exchange,
        defence=answer.move,
        retreating=answer.move == "counter" and answer.flag("retreating"),
        counter_blow=answer.choice("blow"),
        counter_part=answer.choice("aim"),
    )


def speed_of(fight: Fight, exchange: Exchange) -> Roll | None:
    """The speed of the declared defence, or none for a blow that is taken."""
    match exchange.defence:
        case "parry":
            return speed.of_parry(fight, exchange)
        case "dodge":
            return speed.of_dodge(fight, exchange)
        case "parry_counter" | "dodge_counter":
            return counterattack.speed_in_one_motion(fight, exchange)
        case "counter":
            return counterattack.speed_alone(fight, exchange)
    return None


def attack_lands(fight: Fight, exchange: Exchange) -> bool:
    """A parry or a dodge holds if it is as fast as the blow."""
    if exchange.defence in ("none", "take"):
        return True
    if exchange.defence == "counter":
        return not counterattack.stops_the_attack(fight, exchange)
    return exchange.attack_speed > exchange.defence_speed


def glances(fight: Fight, exchange: Exchange) -> bool:
    """A parry or a dodge that is only just too slow spoils the blow. With no defence, a blow is clean."""
    defended = exchange.defence in ("parry", "dodge", "parry_counter", "dodge_counter")
    return defended and 0 < exchange.attack_speed - exchange.defence_speed <= fight.values.glancing_margin


def defend(fight: Fight, answer: Answer) -> None:
    exchange = fight.state.exchange = answered(current_exchange(fight), answer)
    roll = speed_of(fight, exchange)
    if roll is None:
        undefended(fight, exchange, say("reason-taken", target=exchange.at))
        return
    attack, against = fight.roll(speed.of_attack(fight, exchange)), fight.roll(roll)
    exchange.attack_speed, exchange.defence_speed = attack.total, against.total
    if answer.move in counterattack.MOVES:
        counterattack.take_steps(fight, exchange)
    reason = reasons.explain(fight, exchange, _verdict(fight, exchange), attack.roll, roll)
    _propose(fight, exchange, reason, (attack, against))


def undefended(fight: Fight, exchange: Exchange, reason: Phrase, working: tuple[Rolled, ...] = ()) -> None:
    attack = fight.roll(speed.of_attack(fight, exchange))
    exchange.attack_speed = attack.total
    _propose(fight, exchange, reason, (*working, attack))


def _verdict(fight: Fight, exchange: Exchange) -> str:
    if not attack_lands(fight, exchange):
        return "held"
    if exchange.defence == "counter" and counterattack.is_in_time(exchange):
        return "together"
    return "glancing" if glances(fight, exchange) else "beaten"


def _propose(fight: Fight, exchange: Exchange, reason: Phrase, working: tuple[Rolled, ...]) -> None:
    attacker, _ = opponents(fight, exchange)
    attacker.conditions.pop("off_balance", None)
    fatigue.pay_for(fight, exchange)
    exchange.stage = "attack"
    speeds = exchange.attack_speed, exchange.defence_speed
    fight.propose(Strike(exchange.by, exchange.at, *speeds, attack_lands(fight, exchange), reason, working))
