"""Sfida: attacks declared in secret, and made as challenges against a difficulty.

The chapter's game could not be identified, so the name, the die and the difficulty scale are ours.
"""

from pathlib import Path

from rules.core import attempts
from rules.core.contract import RuleSet
from rules.sfida import declaration, fato, flight, forecast, gear, moves, prone, refusals, scene, strike, targets, turn
from rules.sfida.corrections import CORRECTIONS
from rules.sfida.sheet import Options, Sheet
from rules.sfida.state import Fighter, State
from rules.sfida.values import Values

RULES = RuleSet(
    key="sfida",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=Options,
    default_preset="swordsman",
    purposes=("initiative", "attack", "damage", "test"),
    catalogue=moves.catalogue,
    topics={
        "turn": ("quiet_rounds", "training_hits"),
        "challenge": ("die", "normal", "least_damage"),
        "targets": ("lunge",),
        "quality": ("melee_quality", "ranged_quality", "unusable"),
        "shooting": ("point_blank", "bands", "weather", "visibility"),
        "aiming": ("aiming", "paces", "zones", "moving_aim"),
        "trampling": ("trample", "knock_down", "crawl_percent"),
        "gear": ("weapons", "armour"),
        "flight": ("flight",),
        **attempts.TOPICS,
    },
    begin=turn.begin,
    decisions=turn.decisions,
    answer=turn.answer,
    proceed=turn.proceed,
    harm=strike.harm,
    land=strike.land,
    outcome=strike.outcome,
    attempts={"flee": flight.test},
    check_values=refusals.check_values,
    check_answer=refusals.check_answer,
    why_not=refusals.why_not,
    health=scene.health,
    health_formula="health",
    scene=scene.scene,
    forecast=forecast.forecast,
    conceal=declaration.conceal,
    admit=fato.admit,
    withdraw=fato.withdraw,
    conditions={prone.PRONE: 1, targets.BLOCKED: 1, gear.WEAPON_BROKEN: 1, gear.SPARE_BROKEN: 1},
    set_condition=fato.set_condition,
    circumstances=("distance", "wind", "rain", "visibility", "aiming"),
    circumstance_changed=fato.circumstance_changed,
    testable=fato.TESTABLE,
    trial=fato.trial,
    corrections=CORRECTIONS,
)
