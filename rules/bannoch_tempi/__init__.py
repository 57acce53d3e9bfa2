"""Bannoch GDR, diceless edition: melee is judged by distance, tempi and speed."""

from pathlib import Path

from rules.bannoch_tempi import damage, fatigue, fato, flight, gear, moves, offers, outcome, prose, shooting, turns
from rules.bannoch_tempi.corrections import CORRECTIONS
from rules.bannoch_tempi.forecast import forecast
from rules.bannoch_tempi.scene import scene
from rules.bannoch_tempi.state import CONDITIONS, Fighter, State
from rules.bannoch_tempi.values import Options, Sheet, Values
from rules.core import attempts
from rules.core.contract import RuleSet

RULES = RuleSet(
    key="bannoch-tempi",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=Options,
    default_preset="swordsman",
    purposes=("shot",),
    catalogue=moves.catalogue,
    defences=moves.DEFENCES,
    topics={
        "turns": ("extra_turns", "quiet_rounds", "training_hits"),
        "distance": ("start_distance", "step", "most_steps", "room_behind"),
        "attacks": ("initiative", "step_penalty", "cramped_penalty", "blows", "parts"),
        "guards": ("guard_bonus", "covered_bonus", "uncovered_penalty", "guards"),
        "defences": ("glancing_margin", "off_balance_penalty", "second_weapon_bonus"),
        "counterattacks": ("stopping_lead", "reach_bonus", "retreating_penalty", "one_motion_penalty"),
        "damage": (
            "overhead_strength",
            "glancing_percent",
            "base_health",
            "health_per_endurance",
            "wound_penalty",
        ),
        "characteristics": (
            "base_stamina",
            "dodge_effort",
            "counter_effort",
            "rest",
            "untrained_penalty",
            "usual_difficulty",
        ),
        "shots": ("shot_die", "fewest_turns_to_ready", "most_turns_to_ready", "chance_per_aim", "bows"),
        "weapons": ("weapons",),
        "armour": ("shields", "armours"),
        "flight": ("flight",),
        **attempts.TOPICS,
    },
    begin=turns.begin,
    decisions=offers.decisions,
    answer=turns.answer,
    proceed=turns.proceed,
    harm=outcome.harm,
    land=outcome.land,
    outcome=outcome.sentence,
    undecided=outcome.counterattack_is_due,
    attempts={"flee": flight.test},
    check_sheet=gear.check_sheet,
    check_values=shooting.check_values,
    why_not=offers.why_not,
    why_not_together=offers.why_not_together,
    health=damage.health,
    health_formula="base_health + health_per_endurance * endurance",
    scene=scene,
    forecast=forecast,
    advise=prose.advise,
    admit=fato.admit,
    withdraw=turns.withdraw,
    conditions=CONDITIONS,
    set_condition=fatigue.set_condition,
    circumstances=("distance",),
    circumstance_changed=fato.set_distance,
    testable=("strength", "dexterity", "endurance", "aim"),
    trial=fato.trial,
    holds_by_default=True,
    corrections=CORRECTIONS,
)
