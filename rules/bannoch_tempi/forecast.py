"""The odds of a move. In melee they are all or nothing; only a shot is left to chance."""

from msgspec.structs import replace

from rules.bannoch_tempi import attack, defence, outcome, race, shooting, speed
from rules.bannoch_tempi.state import Exchange, Fight
from rules.core import odds
from rules.core.moves import Answer


def forecast(fight: Fight, answer: Answer) -> odds.Forecast | None:
    if fight.state.exchange is not None:
        met = _met(fight, defence.answered(fight.state.exchange, answer))
        lands = defence.attack_lands(fight, met)
        return odds.Forecast(float(not lands), _damage(fight, met) * lands, met.by)
    if answer.move in ("attack", "counter"):
        planned = attack.planned(fight, answer)
        met = _met(fight, replace(planned, defence="none" if race.denies_defence(fight, planned) else "parry"))
        lands = defence.attack_lands(fight, met)
        return odds.Forecast(float(lands), _damage(fight, met) * lands, met.at)
    return _shot(fight, shooting.planned(fight, answer)) if answer.move == "shoot" else None


def _met(fight: Fight, exchange: Exchange) -> Exchange:
    """The exchange with the speeds of its attack and its declared defence."""
    against = defence.speed_of(fight, exchange)
    return replace(
        exchange,
        attack_speed=speed.total(speed.of_attack(fight, exchange)),
        defence_speed=0 if against is None else speed.total(against),
    )


def _shot(fight: Fight, exchange: Exchange) -> odds.Forecast:
    needs = speed.total(shooting.chance(fight, exchange))
    faces = odds.spread(shooting.die(fight, exchange, needs))
    chance = sum(each for face, each in faces if shooting.hits(face, needs))
    return odds.Forecast(chance, chance * _damage(fight, exchange), exchange.at)


def _damage(fight: Fight, exchange: Exchange) -> float:
    return 0.0 if fight.state.options.training else float(speed.total(outcome.damage_roll(fight, exchange)))
