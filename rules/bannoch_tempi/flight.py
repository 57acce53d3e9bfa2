"""Fleeing (house): a race with no dice, which the runner must win outright against every enemy."""

from rules.bannoch_tempi import gear, ground, speed
from rules.bannoch_tempi.state import Fight, Fighter
from rules.core.rolls import HOUSE, Roll, Term, Tested
from rules.core.state import Attempt


def test(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    chases = (_chase(fight, enemy, fighter) for enemy in ground.enemies_by_distance(fight, fighter))
    flight = fight.roll(_running(fight, fighter, "flee", *fight.modifiers(fighter, "defence")))
    chase = fight.roll(max(chases, key=speed.total))
    return Tested(flight.total > chase.total, flight.total, chase.total, (flight, chase))


def _chase(fight: Fight, enemy: Fighter, runner: Fighter) -> Roll:
    """A pursuer has an edge, and loses by each step that would bring their weapon within reach."""
    flight, steps = fight.values.flight, ground.steps_to_reach(fight, enemy, ground.gap(enemy, runner))
    edge, behind = Term("pursuit", flight.pursuit, HOUSE), Term("head_start", -flight.head_start * steps, HOUSE)
    return _running(fight, enemy, "chase", edge, behind)


def _running(fight: Fight, fighter: Fighter, label: str, *own: Term) -> Roll:
    conditions = fighter.conditions
    terms = (
        *gear.score_terms(fight.values, fighter.sheet, "dexterity"),
        Term("fatigue", -conditions.get("fatigue", 0), HOUSE),
        Term("wounded_leg", -fight.values.wound_penalty * ("wounded_leg" in conditions), HOUSE),
        *own,
    )
    return Roll(fighter.id, "", label, terms=tuple(term for term in terms if term.value))
