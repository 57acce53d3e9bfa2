"""The attack: it names its blow and its mark, and takes the fewest steps that bring it within reach."""

from rules.bannoch_tempi import defence, ground, order, race
from rules.bannoch_tempi.state import Exchange, Fight, Fighter, opponents
from rules.core.moves import Answer
from rules.core.phrases import say


def steps_needed(fight: Fight, attacker: Fighter, defender: Fighter) -> int:
    return ground.steps_to_reach(fight, attacker, race.distance_to_cover(attacker, defender))


def can_reach(fight: Fight, attacker: Fighter, defender: Fighter) -> bool:
    return steps_needed(fight, attacker, defender) <= fight.values.most_steps


def caught_repositioning(fight: Fight, attacker: Fighter) -> Fighter | None:
    """The nearest enemy in reach who is changing guard. The book calls an attack on them a counterattack too."""
    enemies = ground.enemies_by_distance(fight, attacker)
    return next((each for each in enemies if each.repositioning and can_reach(fight, attacker, each)), None)


def planned(fight: Fight, answer: Answer) -> Exchange:
    attacker = fight.state.fighters[answer.fighter]
    named = answer.move == "attack"
    defender = fight.state.fighters[answer.choice("target")] if named else caught_repositioning(fight, attacker)
    assert defender is not None
    return Exchange(
        by=attacker.id,
        at=defender.id,
        blow=answer.choice("blow"),
        part=answer.choice("aim"),
        gap=race.distance_to_cover(attacker, defender),
        steps=steps_needed(fight, attacker, defender),
    )


def declare(fight: Fight, attacker: Fighter, answer: Answer) -> None:
    exchange = fight.state.exchange = planned(fight, answer)
    _close_in(fight, exchange)
    order.after_attack(fight, fight.state.fighters[exchange.at])
    if fight.state.fighters[exchange.at].repositioning is not None:
        _run_race(fight, exchange)


def _close_in(fight: Fight, exchange: Exchange) -> None:
    """The attack ends within reach, even of someone who was stepping away."""
    attacker, defender = opponents(fight, exchange)
    beyond_reach = ground.gap(attacker, defender) - ground.reach(fight, attacker)
    defender.facing = ground.towards(defender, attacker)
    ground.move(fight, attacker, defender, max(ground.length_of(fight, exchange.steps), beyond_reach))
    if exchange.steps:
        fight.tell(say("closes-in", who=attacker.id, target=defender.id, steps=exchange.steps))


def _run_race(fight: Fight, exchange: Exchange) -> None:
    told, rolls = race.verdict(fight, exchange)
    working = tuple(fight.roll(roll) for roll in rolls)
    if race.denies_defence(fight, exchange):
        defence.undefended(fight, exchange, told, working)
    else:
        fight.tell(told, *working)
    fight.state.fighters[exchange.at].repositioning = None
