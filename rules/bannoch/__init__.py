"""Bannoch GDR, dice edition: pools of d10s, counted in successes, in AB-BA rounds."""

from pathlib import Path

from rules.bannoch import (
    attack_round,
    conditions,
    damage,
    exchange,
    flight,
    forecast,
    grapple,
    movement,
    moves,
    pools,
    refusals,
    scene,
    sudden,
    trials,
    turns,
)
from rules.bannoch.corrections import CORRECTIONS
from rules.bannoch.sheet import Options, Sheet
from rules.bannoch.state import Fighter, State
from rules.bannoch.values import TOPICS, Values
from rules.core import attempts
from rules.core.contract import RuleSet

RULES = RuleSet(
    key="bannoch",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=Options,
    default_preset="swordsman",
    purposes=("attack", "defence", "test", "shot"),
    catalogue=moves.catalogue,
    defences=tuple(moves.DEFENCES),
    topics=TOPICS | attempts.TOPICS,
    begin=turns.begin,
    decisions=turns.decisions,
    answer=turns.answer,
    proceed=turns.proceed,
    harm=damage.harm,
    land=exchange.land,
    outcome=exchange.outcome,
    attempts={"flee": flight.test, "notice": sudden.look_around, "break_free": grapple.struggle},
    attempted=attack_round.attempted,
    declaring=turns.declaring,
    check_sheet=refusals.check_sheet,
    check_answer=refusals.check_answer,
    why_not=refusals.why_not,
    health=damage.health,
    health_formula="base_health + health_per_endurance * endurance",
    success_from=pools.success_from,
    scene=scene.scene,
    forecast=forecast.forecast,
    admit=turns.admit,
    withdraw=turns.withdraw,
    conditions=conditions.HIGHEST,
    set_condition=conditions.set_condition,
    circumstances=("distance",),
    circumstance_changed=movement.distance_changed,
    testable=trials.SCORES,
    trial=trials.called_by_fato,
    after_trial=sudden.after_test,
    needs_fato=turns.needs_fato,
    players_narrate=True,
    corrections=CORRECTIONS,
)
