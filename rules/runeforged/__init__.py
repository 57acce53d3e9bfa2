"""Runeforged: a d20 against armour class, and three actions a turn shared between attacks and reactions."""

from pathlib import Path
from typing import get_args

from rules.core import attempts
from rules.core.contract import RuleSet
from rules.runeforged import (
    attacks,
    conditions,
    damage,
    flight,
    forecast,
    gear,
    ground,
    play,
    reactions,
    refusals,
    scene,
    trials,
    turns,
    wounds,
)
from rules.runeforged.corrections import CORRECTIONS
from rules.runeforged.sheet import Attribute, Options, Sheet
from rules.runeforged.state import Fighter, State
from rules.runeforged.values import Values

RULES = RuleSet(
    key="runeforged",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=Options,
    default_preset="swordsman",
    purposes=("initiative", "attack", "defence", "damage", "save", "death", "test"),
    catalogue=play.catalogue,
    defences=tuple(reactions.MOVES),
    topics={
        "turns": ("actions", "quiet_rounds", "training_hits"),
        "attacks": ("die", "base_armour_class", "critical_over", "critical_times"),
        "reactions": ("resist_divides", "parry_missiles", "counter_needs_skill", "counter_reach", "react_to_counters"),
        "precise_strikes": ("body_parts", "save_difficulty"),
        "conditions": ("stun_per_action", "weakened_metres", "effects_stack"),
        "wounds": ("base_health", "death_die", "threshold_dice", "mortal_actions"),
        "movement": ("base_movement", "room"),
        "weapons": ("weapons",),
        "armour": ("armours", "shields"),
        "tests": ("test_difficulty",),
        "flight": ("flight",),
        **attempts.TOPICS,
    },
    begin=turns.begin,
    decisions=play.decisions,
    answer=play.answer,
    proceed=turns.proceed,
    harm=damage.harm,
    land=attacks.land,
    outcome=attacks.outcome,
    attempts={"flee": flight.test},
    check_options=refusals.check_options,
    check_sheet=gear.check_sheet,
    check_answer=refusals.check_answer,
    why_not=refusals.why_not,
    health=wounds.health,
    health_formula="base_health + constitution",
    health_in_all=wounds.health_in_all,
    scene=scene.scene,
    forecast=forecast.forecast,
    admit=turns.admit,
    withdraw=turns.withdraw,
    hurt=wounds.hurt,
    conditions=conditions.HIGHEST,
    set_condition=wounds.set_condition,
    circumstances=("distance",),
    circumstance_changed=ground.distance_changed,
    testable=get_args(Attribute),
    trial=trials.trial,
    corrections=CORRECTIONS,
)
