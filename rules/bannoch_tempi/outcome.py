"""An outcome once it stands: its damage, its sentence, and what follows from it."""

from rules.bannoch_tempi import counterattack, damage, defence, shooting
from rules.bannoch_tempi.state import Exchange, Fight, current_exchange, opponents
from rules.core.events import Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll

#: What a sentence calls each blow when it is a counterattack.
_COUNTERS = {"cut": "counter", "thrust": "counter_thrust", "overhead": "counter_overhead"}


def blow_in_hand(fight: Fight, exchange: Exchange) -> tuple[str, str, bool]:
    """The blow whose outcome is due, the part that it is aimed at, and whether it would only glance."""
    if exchange.stage == "counter":
        return exchange.counter_blow, exchange.counter_part, False
    return exchange.blow, exchange.part, defence.glances(fight, exchange)


def damage_roll(fight: Fight, exchange: Exchange) -> Roll:
    striker, target = opponents(fight, exchange)
    if exchange.stage == "counter":
        striker, target = target, striker
    blow, part, glancing = blow_in_hand(fight, exchange)
    return damage.roll(fight, striker, target, blow, part, glancing=glancing)


def harm(fight: Fight, strike: Strike) -> None:
    rolled = fight.roll(damage_roll(fight, current_exchange(fight)))
    strike.damage, strike.working = rolled.total, (*strike.working, rolled)


def sentence(fight: Fight, strike: Strike) -> Phrase:
    exchange = current_exchange(fight)
    blow, part, glancing = blow_in_hand(fight, exchange)
    landing = "touches" if fight.state.options.training else "glances" if glancing else "hits"
    return say(
        f"blow-{landing if strike.hit else 'misses'}",
        who=strike.by,
        target=strike.at,
        blow=_COUNTERS[blow] if exchange.stage == "counter" else blow,
        part=part,
        damage=strike.damage,
    )


def land(fight: Fight, strike: Strike) -> None:
    exchange = current_exchange(fight)
    attacker, defender = opponents(fight, exchange)
    both_stood = attacker.out is None and defender.out is None
    if strike.hit:
        _hit(fight, exchange, strike)
    elif exchange.stage == "attack" and exchange.defence == "parry" and attacker.out is None:
        # As in Bertrand's second example, a parried attacker is left in trouble.
        attacker.conditions["off_balance"] = 1
        fight.tell(say("loses-balance", who=attacker.id))
    exchange.landed = strike.hit
    answered = both_stood and exchange.stage == "attack" and exchange.defence in counterattack.MOVES
    if answered and (defender.out is None or counterattack.lands(exchange)):
        exchange.stage = "counter"
    else:
        fight.state.exchange = None


def counterattack_is_due(fight: Fight) -> bool:
    """Of two blows that fall together, the second lands even if the first has felled its striker."""
    return fight.state.exchange is not None and fight.state.exchange.stage == "counter"


def _hit(fight: Fight, exchange: Exchange, strike: Strike) -> None:
    target = fight.state.fighters[strike.at]
    if target.out is not None:
        return
    _, part, glancing = blow_in_hand(fight, exchange)
    fight.score(target, strike.damage)
    shooting.spoil(fight, target)
    if strike.damage and not glancing:
        damage.wound(fight, target, part)
